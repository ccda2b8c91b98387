{{- $ingress := .Values.ingress }}
{{- if $ingress.enabled }}
{{- if not (or .Values.apiKeys.enabled $ingress.withoutApiKeys) }}
{{- fail "ingress.enabled would let anyone call the service: set apiKeys.enabled, or else ingress.withoutApiKeys" }}
{{- end }}
{{- range $port, $route := pick $ingress "http" "grpc" }}
{{- if $route.host }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
{{ include "pinnacolo.metadata" (list $ (print "-" $port)) }}
  {{- with $route.annotations }}
  annotations: {{ toJson . }}
  {{- end }}
spec:
  {{- with $ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with $ingress.tlsSecret }}
  tls:
    - {hosts: [{{ quote $route.host }}], secretName: {{ quote . }}}
  {{- end }}
  rules:
    - host: {{ quote $route.host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ include "pinnacolo.name" $ }}, port: {name: {{ $port }}}}
{{- end }}
{{- end }}
{{- end }}
