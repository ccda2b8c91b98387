# Written from deploy/monitoring/alerts.yaml by `make monitoring`.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: pinnacolo
spec:
  groups:
    - name: pinnacolo
      rules:
        - alert: PinnacoloDown
          expr: absent(pinnacolo_workers{job="pinnacolo"} > 0)
          for: 2m
          labels:
            severity: critical
          annotations:
            summary: No replica reports a ready worker.
            action: Read a replica's last log lines; a bad setting or key file stops the start. If they are serving, mend the scrape.

        - alert: PinnacoloReplicaDown
          expr: up{job="pinnacolo"} == 0 or pinnacolo_workers == 0
          for: 5m
          labels:
            severity: warning
          annotations:
            summary: "{{ $labels.instance }} is unreachable or has no ready worker."
            action: Read its log and restart it. It holds no game, so nothing is lost.

        - alert: PinnacoloRestarting
          # A key rotation takes three restarts.
          expr: changes(process_start_time_seconds{job="pinnacolo"}[30m]) > 3
          labels:
            severity: warning
          annotations:
            summary: "{{ $labels.instance }} has restarted {{ $value }} times in half an hour."
            action: Ask why it last stopped (kubectl describe pod, and logs --previous). Look for OOMKilled or a failed liveness probe.

        - alert: PinnacoloInternalErrors
          # increase() misses what came before a process's first scrape. So a process that is younger
          # than the window answers for its whole count. Ranges, since a scrape may fail.
          expr: |
            sum by (job, method) (
              increase(pinnacolo_requests_total{code="INTERNAL"}[10m]) > 0
              or last_over_time(pinnacolo_requests_total{code="INTERNAL"}[10m]) > 0
                and on (job, instance) time() - last_over_time(process_start_time_seconds[10m]) < 600
            )
          labels:
            severity: warning
          annotations:
            summary: "{{ $labels.method }} has met a bug."
            action: Find the reason INTERNAL in the logs and report it. If it began with a release, roll back.

        - alert: PinnacoloShedding
          expr: |
            sum by (job) (rate(pinnacolo_refusals_total{reason="OVERLOADED"}[5m]))
              / sum by (job) (rate(pinnacolo_requests_total[5m])) > 0.01
          for: 5m
          labels:
            severity: critical
          annotations:
            summary: "{{ $value | humanizePercentage }} of calls are refused as OVERLOADED."
            action: Add replicas, or raise the autoscaler's maximum. If one replica has all the load, balance gRPC by call.

        - alert: PinnacoloSlowMoves
          expr: |
            histogram_quantile(0.99, sum by (job, le) (
              rate(pinnacolo_request_duration_seconds_bucket{method="ApplyAction"}[5m])
            )) > 0.05
          for: 10m
          labels:
            severity: warning
          annotations:
            summary: One move in a hundred takes over 50 ms.
            action: Look at CPU by replica. Add replicas if it is near a core a worker; else look for CPU throttling or a crowded node.

        - alert: PinnacoloSearchesDropped
          expr: |
            sum by (job) (rate(pinnacolo_searches_total{outcome!="done"}[5m]))
              / sum by (job) (rate(pinnacolo_searches_total[5m])) > 0.05
          for: 10m
          labels:
            severity: warning
          annotations:
            summary: "{{ $value | humanizePercentage }} of bot searches are shed or outlive their caller."
            action: Add replicas, or raise --search-threads and the CPU request together.

        - alert: PinnacoloLedgerUnavailable
          expr: |
            sum by (job) (rate(pinnacolo_ledger_operations_total{outcome="unavailable"}[2m]))
              / sum by (job) (rate(pinnacolo_ledger_operations_total[2m])) > 0.05
          for: 3m
          labels:
            severity: critical
          annotations:
            summary: "{{ $value | humanizePercentage }} of the ledger's operations fail, so binding games cannot go on."
            action: Check Valkey, the URL in --ledger and the network policy. Other games are not affected, so leave the replicas running.

        - alert: PinnacoloWorkerDied
          # In two halves, as PinnacoloInternalErrors is.
          expr: |
            increase(pinnacolo_worker_restarts_total[15m]) > 0
            or last_over_time(pinnacolo_worker_restarts_total[15m]) > 0
              and on (job, instance) time() - last_over_time(process_start_time_seconds[15m]) < 900
          labels:
            severity: warning
          annotations:
            summary: "{{ $labels.instance }} had to replace a worker."
            action: Compare its memory with its limit, and read its log from just before.

        - alert: PinnacoloUnknownKey
          expr: sum by (job) (rate(pinnacolo_refusals_total{reason="STATE_KEY_UNKNOWN"}[5m])) > 0
          for: 10m
          labels:
            severity: warning
          annotations:
            summary: Callers keep sending games sealed under a key that a replica lacks.
            action: If a key was dropped, put it back below the first line and restart. Else check that all replicas have the same keys.

        - alert: PinnacoloMixedVersions
          # A range, so that a failed scrape does not start the half hour again.
          expr: count by (job) (count by (job, version) (last_over_time(pinnacolo_build_info[2m]))) > 1
          for: 30m
          labels:
            severity: warning
          annotations:
            summary: "{{ $value }} releases have run side by side for half an hour."
            action: Finish the rollout or undo it; kubectl rollout status says what it waits for.
