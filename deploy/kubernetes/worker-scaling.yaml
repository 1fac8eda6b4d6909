# Needs KEDA. A worker's offset stays at its oldest unanswered job, so lag counts running jobs too.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: scenelog-worker
spec:
  scaleTargetRef: {name: scenelog-worker}
  minReplicaCount: 2
  maxReplicaCount: 24
  triggers:
    - type: kafka
      metadata:
        bootstrapServersFromEnv: SCENELOG_KAFKA
        consumerGroup: scenelog.workers
        topic: scenelog.jobs
        lagThreshold: "8"
        offsetResetPolicy: earliest
