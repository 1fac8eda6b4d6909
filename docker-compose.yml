# A whole cluster: docker compose up --build --detach. See docs/cluster.md.
name: scenelog

x-broker: &broker
  image: apache/kafka:4.1.2
  restart: unless-stopped
  depends_on:
    secrets: {condition: service_completed_successfully}

x-broker-settings: &broker-settings
  CLUSTER_ID: c2NlbmVsb2ctY29tcG9zZQ
  KAFKA_OPTS: -Djava.security.auth.login.config=/secrets/kafka-jaas.conf
  KAFKA_PROCESS_ROLES: broker,controller
  KAFKA_LOG_DIRS: /var/lib/kafka/data
  KAFKA_CONTROLLER_QUORUM_VOTERS: 0@kafka-0:9093,1@kafka-1:9093,2@kafka-2:9093
  KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
  KAFKA_INTER_BROKER_LISTENER_NAME: CLIENT
  KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CLIENT:SASL_PLAINTEXT,CONTROLLER:SASL_PLAINTEXT
  KAFKA_SASL_ENABLED_MECHANISMS: PLAIN
  KAFKA_SASL_MECHANISM_INTER_BROKER_PROTOCOL: PLAIN
  KAFKA_SASL_MECHANISM_CONTROLLER_PROTOCOL: PLAIN
  KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
  KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: "3"
  KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: "0"
  KAFKA_LOG_CLEANER_DEDUPE_BUFFER_SIZE: "8388608"

x-scenelog: &scenelog
  image: scenelog
  pull_policy: never
  command: [serve]
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  volumes: ["secrets:/secrets:ro"]
  depends_on:
    secrets: {condition: service_completed_successfully}
  deploy: {replicas: 2}

x-scenelog-settings: &scenelog-settings
  SCENELOG_HOST: 0.0.0.0
  SCENELOG_AUTH: "true"
  SCENELOG_KAFKA: kafka-0:9092,kafka-1:9092,kafka-2:9092
  SCENELOG_KAFKA_CONFIG: /secrets/kafka.properties
  SCENELOG_BLOBS: s3://scenelog
  AWS_ENDPOINT_URL: http://s3:8333
  AWS_REGION: us-east-1
  AWS_EC2_METADATA_DISABLED: "true"

services:
  secrets:
    image: scenelog
    build: {context: ., dockerfile: deploy/Dockerfile}
    entrypoint: [/opt/scenelog/deploy/make-secrets, /secrets]
    volumes: ["secrets:/secrets"]

  kafka-0:
    <<: *broker
    volumes: ["secrets:/secrets:ro", "kafka-0:/var/lib/kafka/data"]
    environment:
      <<: *broker-settings
      KAFKA_NODE_ID: "0"
      KAFKA_LISTENERS: CLIENT://kafka-0:9092,CONTROLLER://kafka-0:9093
      KAFKA_ADVERTISED_LISTENERS: CLIENT://kafka-0:9092
  kafka-1:
    <<: *broker
    volumes: ["secrets:/secrets:ro", "kafka-1:/var/lib/kafka/data"]
    environment:
      <<: *broker-settings
      KAFKA_NODE_ID: "1"
      KAFKA_LISTENERS: CLIENT://kafka-1:9092,CONTROLLER://kafka-1:9093
      KAFKA_ADVERTISED_LISTENERS: CLIENT://kafka-1:9092
  kafka-2:
    <<: *broker
    volumes: ["secrets:/secrets:ro", "kafka-2:/var/lib/kafka/data"]
    environment:
      <<: *broker-settings
      KAFKA_NODE_ID: "2"
      KAFKA_LISTENERS: CLIENT://kafka-2:9092,CONTROLLER://kafka-2:9093
      KAFKA_ADVERTISED_LISTENERS: CLIENT://kafka-2:9092

  s3:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    entrypoint: [/bin/sh, -c, 'set -a && . /secrets/scenelog.env && exec weed "$$@"', weed]
    command: [server, -s3, -ip=s3, -dir=/data, -master.peers=none, -master.telemetry=false,
              -master.volumeSizeLimitMB=1024, -volume.max=1000, -s3.port.iceberg=0]
    volumes: ["secrets:/secrets:ro", "s3:/data"]
    depends_on:
      secrets: {condition: service_completed_successfully}
  bucket:
    image: chrislusf/seaweedfs:4.18
    restart: on-failure
    entrypoint: [/bin/sh, -c, 'printf "s3.bucket.create -name scenelog\ns3.bucket.list\n" | weed shell -master=s3:9333 | grep "scenelog.*size"']
    depends_on: [s3]

  gateway:
    <<: *scenelog
    deploy: {replicas: 1}
    ports: ["${SCENELOG_PUBLISH:-127.0.0.1:7420}:7420"]
    environment:
      <<: *scenelog-settings
      SCENELOG_ROLES: gateway
      SCENELOG_PUBLIC_URL:
  scene:
    <<: *scenelog
    environment: {<<: *scenelog-settings, SCENELOG_ROLES: scene}
  action:
    <<: *scenelog
    environment: {<<: *scenelog-settings, SCENELOG_ROLES: action}
  reconstruct:
    <<: *scenelog
    environment: {<<: *scenelog-settings, SCENELOG_ROLES: reconstruct}
  worker:
    <<: *scenelog
    environment: {<<: *scenelog-settings, SCENELOG_ROLES: worker}

volumes: {secrets: {}, kafka-0: {}, kafka-1: {}, kafka-2: {}, s3: {}}
