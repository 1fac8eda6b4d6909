apiVersion: v1
kind: Service
metadata:
  name: scenelog
spec:
  ports:
    - {name: http, port: 80, targetPort: http}
