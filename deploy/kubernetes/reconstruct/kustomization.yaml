resources: [../role]
nameSuffix: -reconstruct
labels:
  - pairs: {app.kubernetes.io/name: scenelog, app.kubernetes.io/component: reconstruct}
    includeSelectors: true
