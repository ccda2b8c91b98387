{{/* The name of the release's objects. It leaves room for the longest suffix, "-dashboard". */}}
{{- define "pinnacolo.name" -}}
{{- $name := contains "pinnacolo" .Release.Name | ternary .Release.Name (print .Release.Name "-pinnacolo") -}}
{{- $name | replace "." "-" | trunc 53 | trimSuffix "-" -}}
{{- end -}}

{{- define "pinnacolo.selector" -}}
app.kubernetes.io/name: pinnacolo
app.kubernetes.io/instance: {{ quote .Release.Name }}
{{- end -}}

{{/* An object's metadata, from the root and a suffix. More labels may follow it. */}}
{{- define "pinnacolo.metadata" -}}
{{- $root := first . -}}
metadata:
  name: {{ include "pinnacolo.name" $root }}{{ last . }}
  namespace: {{ quote $root.Release.Namespace }}
  labels:
    {{- include "pinnacolo.selector" $root | nindent 4 }}
    app.kubernetes.io/version: {{ quote $root.Chart.AppVersion }}
    app.kubernetes.io/managed-by: {{ $root.Release.Service }}
{{- end -}}

{{/* The container's plain settings, as a map. */}}
{{- define "pinnacolo.settings" -}}
PINNACOLO_HOST: "::"
PINNACOLO_KEY_FILE: /run/secrets/pinnacolo/keys/{{ .Values.keys.key }}
PINNACOLO_SHUTDOWN_DELAY: {{ .Values.shutdown.delay }}
PINNACOLO_SHUTDOWN_GRACE: {{ .Values.shutdown.grace }}
{{- if .Values.apiKeys.enabled }}
PINNACOLO_API_KEY_FILE: /run/secrets/pinnacolo/api-keys/{{ .Values.apiKeys.key }}
{{- if .Values.apiKeys.keylessPlay }}
PINNACOLO_KEYLESS_PLAY: true
{{- end }}
{{- end }}
{{- if .Values.tls.enabled }}
PINNACOLO_TLS_CERT_FILE: /run/secrets/pinnacolo/tls/tls.crt
PINNACOLO_TLS_KEY_FILE: /run/secrets/pinnacolo/tls/tls.key
{{- end }}
{{- if .Values.ledger.enabled }}
PINNACOLO_LEDGER_DAYS: {{ .Values.ledger.days }}
{{- end }}
{{- if .Values.tracing.enabled }}
OTEL_EXPORTER_OTLP_ENDPOINT: {{ .Values.tracing.endpoint | required "tracing.enabled needs tracing.endpoint" | quote }}
OTEL_EXPORTER_OTLP_PROTOCOL: {{ .Values.tracing.protocol }}
OTEL_TRACES_SAMPLER: parentbased_traceidratio
OTEL_TRACES_SAMPLER_ARG: {{ .Values.tracing.sampleRatio }}
{{- end }}
{{- end -}}

{{/* The Secrets to mount, by the name of their folder. */}}
{{- define "pinnacolo.secrets" -}}
keys: {{ quote .Values.keys.secret }}
{{- if .Values.apiKeys.enabled }}
api-keys: {{ quote .Values.apiKeys.secret }}
{{- end }}
{{- if .Values.tls.enabled }}
tls: {{ quote .Values.tls.secret }}
{{- end }}
{{- end -}}
