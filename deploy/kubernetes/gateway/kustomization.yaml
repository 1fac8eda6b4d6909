resources: [../role, service.yaml]
nameSuffix: -gateway
labels:
  - pairs: {app.kubernetes.io/name: scenelog, app.kubernetes.io/component: gateway}
    includeSelectors: true
