# With these defaults the chart makes what deploy/kubernetes/base makes, but for the namespace.
# It makes no Secret: it only names those that you make.

image:
  repository: pinnacolo
  tag: ""  # the chart's version; it may end in @sha256:DIGEST
  pullPolicy: ""  # Kubernetes's default
  pullSecrets: []  # names

# Sealing keys, as `pinnacolo keygen` prints them. The Pods wait until the Secret exists.
keys:
  secret: pinnacolo-keys
  key: sealing

apiKeys:
  enabled: false
  secret: pinnacolo-api-keys
  key: api
  keylessPlay: false  # calls on an existing game need no key

# TLS in the service itself, on both API ports, from a Secret with tls.crt and tls.key.
tls:
  enabled: false
  secret: pinnacolo-tls

# For one worker; see "Sizing" in docs/deploying.md.
resources:
  requests:
    cpu: "1"
    memory: 192Mi
  limits:
    memory: 512Mi

autoscaling:
  enabled: true
  minReplicas: 2
  maxReplicas: 10
  cpuUtilization: 60  # percent of the request
replicas: 2  # without autoscaling

# Seconds. The Pod's grace period is their sum and 5 more.
shutdown:
  delay: 5
  grace: 20

# One Ingress for the HTTP port and one for gRPC. An empty host leaves that one out.
ingress:
  enabled: false
  withoutApiKeys: false  # set it to open the service to anyone, with apiKeys off
  className: ""
  tlsSecret: pinnacolo-tls  # empty for plain HTTP
  http:
    host: pinnacolo.example.com
    annotations: {}
  grpc:
    host: grpc.pinnacolo.example.com
    annotations: {}

# A PodMonitor, the alerts as a PrometheusRule, and the dashboard for Grafana's sidecar.
prometheusOperator:
  enabled: false
  labels: {}  # those by which your Prometheus selects monitors and rules

# Your Valkey or Redis, for binding games. The Secret holds its redis:// or rediss:// URL.
ledger:
  enabled: false
  secret: pinnacolo-ledger
  key: url
  days: 30
  # What the network policy opens for it.
  port: 6379
  peers: []  # NetworkPolicy peers; by default, Pods labelled pinnacolo/ledger=true in any namespace

# OpenTelemetry traces, sent to an OTLP collector.
tracing:
  enabled: false
  endpoint: ""  # such as http://collector.tracing:4318; the network policy opens its port
  protocol: http/protobuf  # or grpc
  sampleRatio: 1  # of the calls that come with no decision from their caller
  peers: []  # by default, Pods labelled pinnacolo/collector=true in any namespace

networkPolicy:
  enabled: true
  # Opened only with a ledger or tracing.
  dnsPeers: []  # by default, Pods labelled k8s-app=kube-dns in kube-system

# Any other setting, such as PINNACOLO_CORS_ORIGIN. It wins over what the chart would set.
env: {}
envFrom: []  # as in a container, for settings that are secret

podLabels: {}
podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""
