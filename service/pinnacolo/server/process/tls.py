"""Checking at the start that both API ports can serve a certificate."""

import ssl
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import PublicKeyAlgorithmOID

from pinnacolo.server.process.settings import StartError


def check_tls(cert: Path | None, key: Path | None) -> None:
    if cert and key:
        if why := _fault(cert, key):
            raise StartError(f"cannot use {cert} and {key} for TLS: {why}")
    elif cert or key:
        raise StartError("TLS needs both --tls-cert-file and --tls-key-file")


def _fault(cert: Path, key: Path) -> str | None:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
        leaf = x509.load_pem_x509_certificates(cert.read_bytes())[0]
        public = leaf.public_key()
    except (ssl.SSLError, ValueError, UnsupportedAlgorithm):
        return "not a matching PEM pair without a password"
    except OSError as error:
        return error.strerror
    # With any other key, gRPC's port opens and then fails every handshake.
    if leaf.public_key_algorithm_oid == PublicKeyAlgorithmOID.RSAES_PKCS1_v1_5 or (
        isinstance(public, ec.EllipticCurvePublicKey)
        and isinstance(public.curve, ec.SECP256R1 | ec.SECP384R1)
    ):
        return None
    return "gRPC needs an RSA, P-256 or P-384 key"
