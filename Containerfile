# docs/machines.md has the commands for Docker and Podman.
FROM python:3.15-slim

RUN apt-get update \
    && apt-get install --yes --no-install-recommends libseccomp2 \
    && rm -rf /var/lib/apt/lists/*

COPY . /usr/src/knn-course
RUN pip install --no-cache-dir --root-user-action=ignore \
        --constraint /usr/src/knn-course/requirements.txt /usr/src/knn-course \
    && install --mode=755 /usr/src/knn-course/container-entrypoint.sh /usr/local/bin/ \
    && rm -rf /usr/src/knn-course

# A published port does not reach the container's loopback address. Publish it on the host's 127.0.0.1 only.
ENV KNN_COURSE_DESK_HOST=0.0.0.0 KNN_COURSE_DESK_PORT=8765

WORKDIR /course
ENTRYPOINT ["container-entrypoint.sh"]
CMD ["bash"]
