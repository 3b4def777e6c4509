# Any image with Python 3.11 or later and its venv module.
ARG BASE=docker.io/library/python:3.14-slim

FROM ${BASE} AS build
COPY . /source
RUN python3 -m venv /opt/mia-api \
    && /opt/mia-api/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source[redis]"

FROM ${BASE}
COPY --from=build /opt/mia-api /opt/mia-api
RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
ENV PATH=/opt/mia-api/bin:$PATH MIA_HOST=0.0.0.0 PORT=8000
# With no database URL, games are kept here, in mia.db.
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=5m --timeout=10s CMD python -c "import http.client, os; \
c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('GET', '/readyz'); \
exit(c.getresponse().status != 200)"
ENTRYPOINT ["mia-api"]
CMD ["serve"]
