"""A self-signed certificate for 127.0.0.1."""

import shutil
import subprocess

from tests.support.skipping import skip_outside_ci


def self_signed(folder):
    """The files of the certificate and of its key."""
    if not shutil.which("openssl"):
        skip_outside_ci("openssl is not installed")
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    subject = ["-subj", "/CN=mia-test", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-out", certificate, "-keyout", key]
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *subject, *files]
    subprocess.run(command, check=True, capture_output=True)
    return certificate, key
