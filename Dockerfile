FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/grimuar && /opt/grimuar/bin/pip install --no-cache-dir /source

FROM python:3.13-slim
COPY --from=build /opt/grimuar /opt/grimuar
RUN useradd --system grimuar && install -d -o grimuar -m 700 /data
USER grimuar
ENV PATH=/opt/grimuar/bin:$PATH GRIMUAR_DATA=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["grimuar"]
CMD ["serve", "--host", "0.0.0.0"]
