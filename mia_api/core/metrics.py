"""Prometheus metrics. Switched off, they cost a request one `if`.

prometheus_client is imported late, because it then decides whether processes share their counts.
"""

import os
from collections.abc import Iterable

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60)


class Metrics:
    def __init__(self, *, enabled: bool) -> None:
        self.enabled = enabled
        if not enabled:
            return
        from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

        self._registry = registry = CollectorRegistry()
        self._requests = Counter(
            "mia_requests", "Requests answered.", ["operation", "status"], registry=registry
        )
        self._seconds = Histogram(
            "mia_request_seconds",
            "Time until the answer began, a long poll's wait included.",
            ["operation"],
            buckets=_BUCKETS,
            registry=registry,
        )
        self._events = Counter("mia_events", "Game events committed.", ["type"], registry=registry)
        self._webhooks = Counter(
            "mia_webhooks", "Attempts to deliver a webhook.", ["outcome"], registry=registry
        )
        self._fallbacks = Counter(
            "mia_commit_fallbacks",
            "Commits that their batch did not save, and that were tried alone.",
            ["reason"],
            registry=registry,
        )
        self._waiters = Gauge(
            "mia_waiters",
            "Open streams and long polls.",
            multiprocess_mode="livesum",
            registry=registry,
        )

    def count_request(self, operation: str, status: int, seconds: float) -> None:
        if self.enabled:
            self._requests.labels(operation, status).inc()
            self._seconds.labels(operation).observe(seconds)

    def count_events(self, types: Iterable[str]) -> None:
        if self.enabled:
            for type in types:
                self._events.labels(type).inc()

    def count_fallbacks(self, reason: str, commits: int) -> None:
        if self.enabled and commits:
            self._fallbacks.labels(reason).inc(commits)

    def count_webhook(self, outcome: str) -> None:
        if self.enabled:
            self._webhooks.labels(outcome).inc()

    def set_waiters(self, count: int) -> None:
        if self.enabled:
            self._waiters.set(count)

    def exposition(self) -> bytes:
        """The sum over all workers, when they share a folder as those of `serve` do."""
        from prometheus_client import CollectorRegistry, generate_latest
        from prometheus_client.multiprocess import MultiProcessCollector

        if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            return generate_latest(self._registry)
        registry = CollectorRegistry()
        MultiProcessCollector(registry)
        return generate_latest(registry)
