{{- $tls := .Values.tls.enabled }}
{{- $http := dict "name" "http" "port" 8080 "targetPort" "http" "appProtocol" (ternary "https" "http" $tls) }}
{{- $grpc := dict "name" "grpc" "port" 50051 "targetPort" "grpc" "appProtocol" (ternary "https" "kubernetes.io/h2c" $tls) }}
apiVersion: v1
kind: Service
{{ include "pinnacolo.metadata" (list . "") }}
spec:
  selector: {{- include "pinnacolo.selector" . | nindent 4 }}
  ports: {{ list $http $grpc | toJson }}
---
apiVersion: v1
kind: Service
{{ include "pinnacolo.metadata" (list . "-headless") }}
spec:
  clusterIP: None
  selector: {{- include "pinnacolo.selector" . | nindent 4 }}
  ports: {{ list $grpc | toJson }}
