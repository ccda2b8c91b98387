apiVersion: apps/v1
kind: Deployment
metadata:
  name: pinnacolo
  labels: &labels
    app.kubernetes.io/name: pinnacolo
spec:
  # No replicas here: the autoscaler owns the number, and each apply would reset it.
  selector:
    matchLabels: *labels
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 25%
  template:
    metadata:
      labels: *labels
    spec:
      automountServiceAccountToken: false
      # Service links would set PINNACOLO_* variables, which is where the settings live.
      enableServiceLinks: false
      # More than the shutdown's delay and grace together.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
      containers:
        - name: pinnacolo
          image: pinnacolo:0.2.0
          command: [pinnacolo]
          args: [serve]
          # Settings go here rather than in args, since an overlay can patch them by name.
          env:
            # Every address, of IPv6 and IPv4 alike.
            - name: PINNACOLO_HOST
              value: "::"
            - name: PINNACOLO_KEY_FILE
              value: /run/secrets/pinnacolo/keys/sealing
            # Time for every balancer to learn that the Pod is leaving, while it still serves.
            - name: PINNACOLO_SHUTDOWN_DELAY
              value: "5"
            - name: PINNACOLO_SHUTDOWN_GRACE
              value: "20"
          ports:
            - name: http
              containerPort: 8080
            - name: grpc
              containerPort: 50051
            - name: admin
              containerPort: 9464
          # For one worker; see "Sizing" in docs/deploying.md. There is no CPU limit, since
          # throttling would stall moves whenever a bot searches.
          resources:
            requests:
              cpu: "1"
              memory: 192Mi
            limits:
              memory: 512Mi
          startupProbe:
            httpGet:
              path: /readyz
              port: admin
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet:
              path: /readyz
              port: admin
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet:
              path: /healthz
              port: admin
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 3
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: keys
              mountPath: /run/secrets/pinnacolo/keys
              readOnly: true
            - name: tmp
              mountPath: /tmp
      volumes:
        # Made by the operator and never committed; see docs/deploying.md.
        - name: keys
          secret:
            secretName: pinnacolo-keys
            defaultMode: 0440
        - name: tmp
          emptyDir:
            sizeLimit: 16Mi
