{{- if .Values.prometheusOperator.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
{{ include "pinnacolo.metadata" (list . "") }}
    {{- with .Values.prometheusOperator.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    matchLabels: {{- include "pinnacolo.selector" . | nindent 6 }}
  jobLabel: app.kubernetes.io/name
  podMetricsEndpoints:
    - port: admin
      interval: 15s
      relabelings:
        - {action: replace, sourceLabels: [__meta_kubernetes_pod_name], targetLabel: instance}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
{{ include "pinnacolo.metadata" (list . "") }}
    {{- with .Values.prometheusOperator.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec: {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
---
apiVersion: v1
kind: ConfigMap
{{ include "pinnacolo.metadata" (list . "-dashboard") }}
    grafana_dashboard: "1"
data:
  pinnacolo.json: {{ .Files.Get "files/dashboard.json" | toJson }}
{{- end }}
