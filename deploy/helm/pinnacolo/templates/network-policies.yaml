{{- /* A way out, from the root, a name, a port and the peers that were given for it. */ -}}
{{- define "pinnacolo.egress" }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
{{ include "pinnacolo.metadata" (list .root (print "-" .name)) }}
spec:
  podSelector:
    matchLabels: {{- include "pinnacolo.selector" .root | nindent 6 }}
  policyTypes: [Egress]
  egress:
    - ports: [{port: {{ .port }}}]
      {{- with .peers }}
      to: {{ toJson . }}
      {{- else }}
      to:
        - namespaceSelector: {}
          podSelector: {matchLabels: {pinnacolo/{{ .name }}: "true"}}
      {{- end }}
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
      {{- with .root.Values.networkPolicy.dnsPeers }}
      to: {{ toJson . }}
      {{- else }}
      to:
        - namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}
          podSelector: {matchLabels: {k8s-app: kube-dns}}
      {{- end }}
{{- end }}

{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
{{ include "pinnacolo.metadata" (list . "") }}
spec:
  podSelector:
    matchLabels: {{- include "pinnacolo.selector" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: http}, {port: grpc}]
      from:
        - podSelector: {}
        - namespaceSelector: {matchLabels: {pinnacolo/client: "true"}}
    - ports: [{port: admin}]
      from:
        - namespaceSelector: {matchLabels: {pinnacolo/monitoring: "true"}}
{{- with .Values.ledger }}
{{- if .enabled }}
{{- include "pinnacolo.egress" (dict "root" $ "name" "ledger" "port" .port "peers" .peers) }}
{{- end }}
{{- end }}
{{- with .Values.tracing }}
{{- if .enabled }}
{{- $url := urlParse .endpoint }}
{{- /* gRPC takes 443 for an address without a port, whatever the scheme. */}}
{{- $usual := or (eq $url.scheme "https") (eq .protocol "grpc") | ternary 443 80 }}
{{- $port := regexFind ":[0-9]+$" $url.host | trimPrefix ":" | default $usual }}
{{- include "pinnacolo.egress" (dict "root" $ "name" "collector" "port" $port "peers" .peers) }}
{{- end }}
{{- end }}
{{- end }}
