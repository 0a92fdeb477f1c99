# Serves the versions that `tfradannot export --out DIR` wrote:
#   EXPORT_DIR=/absolute/DIR docker compose -f configs/serving/compose.yaml up
services:
  tfradannot:
    # Servers before 2.18 lack the fix for deeply nested JSON (CVE-2025-0649).
    image: tensorflow/serving:2.19.1
    environment:
      MODEL_NAME: tfradannot
    command:
      - --enable_batching=true
      - --batching_parameters_file=/etc/tfradannot/batching.config
    # Loopback only. The server has no authentication, and a port that Docker publishes bypasses ufw.
    ports:
      - 127.0.0.1:${GRPC_PORT:-8500}:8500
      - 127.0.0.1:${REST_PORT:-8501}:8501
    volumes:
      - type: bind
        source: ${EXPORT_DIR:?set it to the absolute path of the export folder}
        target: /models/tfradannot
        read_only: true
      - type: bind
        source: ./batching.config
        target: /etc/tfradannot/batching.config
        read_only: true
    security_opt:
      - no-new-privileges:true
    restart: unless-stopped
