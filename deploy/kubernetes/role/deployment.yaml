# What every role shares. Each role's folder gives it its name.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: scenelog
spec:
  replicas: 2
  template:
    spec:
      terminationGracePeriodSeconds: 40
      # A service called scenelog-... would otherwise set variables that the server reads.
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        fsGroup: 1000
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: scenelog
          image: scenelog
          args: [serve]
          env:
            - name: SCENELOG_ROLES
              valueFrom: {fieldRef: {fieldPath: "metadata.labels['app.kubernetes.io/component']"}}
            - {name: SCENELOG_HOST, value: 0.0.0.0}
            - {name: SCENELOG_DATA, value: /data/scenelog}
            - {name: SCENELOG_KAFKA_CONFIG, value: /secrets/kafka.properties}
          envFrom:
            - configMapRef: {name: scenelog}
          ports:
            - {name: http, containerPort: 7420}
          # The port opens once Kafka and the blob store have answered.
          startupProbe:
            httpGet: {path: /q/health/live, port: http}
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: {path: /q/health/live, port: http}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /q/health/ready, port: http}
            periodSeconds: 2
          lifecycle:
            preStop: {exec: {command: [sleep, "5"]}}
          resources:
            requests: {cpu: 500m, memory: 1Gi}
            limits: {memory: 2Gi}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: secrets, mountPath: /secrets, readOnly: true}
      volumes:
        - {name: data, emptyDir: {}}
        - {name: secrets, secret: {secretName: scenelog}}
