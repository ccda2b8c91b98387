# From the repository's root: docker build -f deploy/Dockerfile -t pinnacolo .

# The full image has the C compiler that the bots' kernel needs.
FROM python:3.11-trixie AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src
COPY service/requirements.txt service/requirements-tracing.txt service/
RUN python3 -m venv /opt/pinnacolo \
    && /opt/pinnacolo/bin/pip install --requirement service/requirements.txt \
        --requirement service/requirements-tracing.txt
COPY . .
RUN /opt/pinnacolo/bin/pip install --no-deps --no-build-isolation . \
    && /opt/pinnacolo/bin/pip check \
    && /opt/pinnacolo/bin/pip uninstall --yes cython setuptools pip

FROM python:3.11-slim-trixie
COPY --from=build /opt/pinnacolo /opt/pinnacolo
# Every address, of IPv6 and IPv4 alike.
ENV PATH=/opt/pinnacolo/bin:$PATH PINNACOLO_HOST=::
# A number, so that Kubernetes can tell that it is not root.
USER 65532:65532
EXPOSE 8080 50051 9464
ENTRYPOINT ["pinnacolo"]
CMD ["serve"]
