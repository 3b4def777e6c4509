"""Making credentials, and the hashes that are all we keep of them."""

import base64
import hashlib
import hmac
import secrets

PLAYER, HOST, KEY, USER = "p", "h", "k", "u"  # the letter in a token's prefix


def digest(token: str) -> str:
    # A token is long and random, so there is nothing for a slow hash to protect.
    return hashlib.sha256(token.encode()).hexdigest()


def sign(secret: str, message: str) -> str:
    return hmac.digest(secret.encode(), message.encode(), "sha256").hex()


def make_key() -> str:
    return TokenFactory().make(KEY)


def make_webhook_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()


def is_a(kind: str, credential: str | None) -> bool:
    return credential is not None and credential.startswith(f"mia_{kind}_")


class TokenFactory:
    """Makes the tokens for one answer.

    They follow from the secret and the salt. So a retried request, which brings the secret
    with it, gets the same tokens again, while a database that holds the salt reveals none.
    """

    def __init__(self, secret: str = "", salt: str | None = None) -> None:
        self._secret = secret
        self.salt = salt or secrets.token_hex(32)
        self.kinds = ""
        self.tokens: list[str] = []

    def make(self, kind: str) -> str:
        token = f"mia_{kind}_{sign(self._secret, f'{self.salt}:{len(self.tokens)}')[:40]}"
        self.kinds += kind
        self.tokens.append(token)
        return token
