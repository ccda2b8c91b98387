# The base lets nothing out. This opens the way to the ledger, and to the DNS that names it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: pinnacolo-ledger
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: pinnacolo
  policyTypes: [Egress]
  egress:
    # For a ledger outside the cluster, patch an ipBlock over this peer.
    - to:
        - namespaceSelector: {}
          podSelector:
            matchLabels:
              pinnacolo/ledger: "true"
      ports:
        - port: 6379
    - to:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: kube-system
          podSelector:
            matchLabels:
              k8s-app: kube-dns
      ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
