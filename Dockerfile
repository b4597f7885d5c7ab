FROM python:3.12-slim AS build
WORKDIR /src
RUN python -m venv /opt/codebreaker
COPY requirements/runtime.txt .
RUN /opt/codebreaker/bin/pip install --no-cache-dir -r runtime.txt
COPY pyproject.toml README.md ./
COPY migrations migrations
COPY server server
RUN /opt/codebreaker/bin/pip install --no-cache-dir --no-deps .

FROM python:3.12-slim
RUN useradd --uid 10001 --no-create-home codebreaker && install -d -o codebreaker /data
COPY --from=build /opt/codebreaker /opt/codebreaker
ENV PATH=/opt/codebreaker/bin:$PATH
USER 10001
# With no database URL, the SQLite file is made here, and outlives the container.
VOLUME /data
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s \
    CMD ["python", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/readyz')"]
CMD ["codebreaker", "serve", "--host", "0.0.0.0"]
