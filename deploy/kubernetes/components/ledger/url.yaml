# From a Secret, since the URL holds the password.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: pinnacolo
spec:
  template:
    spec:
      containers:
        - name: pinnacolo
          env:
            - name: PINNACOLO_LEDGER
              valueFrom:
                secretKeyRef:
                  name: pinnacolo-ledger
                  key: url
            - name: PINNACOLO_LEDGER_DAYS
              value: "30"
