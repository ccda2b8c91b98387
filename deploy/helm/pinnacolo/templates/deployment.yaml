{{- /* deploy/kubernetes/base/deployment.yaml gives the reasons for what is fixed here. */ -}}
{{- $secrets := include "pinnacolo.secrets" . | fromYaml }}
{{- $settings := include "pinnacolo.settings" . | fromYaml }}
{{- range $name, $value := .Values.env }}
{{- $_ := set $settings $name $value }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
{{ include "pinnacolo.metadata" (list . "") }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicas }}
  {{- end }}
  selector:
    matchLabels: {{- include "pinnacolo.selector" . | nindent 6 }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  template:
    metadata:
      labels: {{ merge (include "pinnacolo.selector" . | fromYaml) .Values.podLabels | toJson }}
      {{- with .Values.podAnnotations }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: {{ add .Values.shutdown.delay .Values.shutdown.grace 5 }}
      {{- range $field, $value := pick .Values "nodeSelector" "tolerations" "affinity" "priorityClassName" }}
      {{- with $value }}
      {{ $field }}: {{ toJson . }}
      {{- end }}
      {{- end }}
      {{- with .Values.image.pullSecrets }}
      imagePullSecrets:
        {{- range . }}
        - name: {{ quote . }}
        {{- end }}
      {{- end }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "pinnacolo.selector" . | nindent 14 }}
      containers:
        - name: pinnacolo
          image: {{ print .Values.image.repository ":" (.Values.image.tag | default .Chart.AppVersion) | quote }}
          {{- with .Values.image.pullPolicy }}
          imagePullPolicy: {{ . }}
          {{- end }}
          command: [pinnacolo]
          args: [serve]
          env:
            {{- range $name, $value := $settings }}
            - name: {{ quote $name }}
              {{- /* By way of JSON, which writes a million without an exponent. */}}
              value: {{ kindIs "string" $value | ternary $value (toJson $value) | quote }}
            {{- end }}
            {{- if and .Values.ledger.enabled (not (hasKey $settings "PINNACOLO_LEDGER")) }}
            - name: PINNACOLO_LEDGER
              valueFrom:
                secretKeyRef: {name: {{ quote .Values.ledger.secret }}, key: {{ quote .Values.ledger.key }}}
            {{- end }}
          {{- with .Values.envFrom }}
          envFrom: {{ toJson . }}
          {{- end }}
          ports:
            - {name: http, containerPort: 8080}
            - {name: grpc, containerPort: 50051}
            - {name: admin, containerPort: 9464}
          resources: {{ toJson .Values.resources }}
          startupProbe:
            httpGet: {path: /readyz, port: admin}
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet: {path: /readyz, port: admin}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet: {path: /healthz, port: admin}
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            {{- range $folder, $_ := $secrets }}
            - {name: {{ $folder }}, mountPath: /run/secrets/pinnacolo/{{ $folder }}, readOnly: true}
            {{- end }}
            - {name: tmp, mountPath: /tmp}
      volumes:
        {{- range $folder, $secret := $secrets }}
        - name: {{ $folder }}
          secret: {secretName: {{ quote $secret }}, defaultMode: 0440}
        {{- end }}
        - name: tmp
          emptyDir: {sizeLimit: 16Mi}
