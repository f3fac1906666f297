"""The only code that fetches from the network. Only commands that the user runs for that purpose call it."""

import gzip
import io
import re
import time
import zlib
from http import HTTPStatus

import httpx

from generator import limits
from generator.source.diagnostics import Failed, Place, error, quoted

_SILENT_SECONDS = 30
_MOST_REDIRECTS = 5
_HEADERS = {"User-Agent": "Punchboard", "Accept-Encoding": "gzip"}
_SIGN_IN = re.compile(r"(?i)^accounts\.google\.|^login\.|/(log|sign)[-_]?in|ServiceLogin")
SHARE_IT = 'in Google Sheets, choose Share and then "Anyone with the link"; or download it as XLSX'


def download(address: str, most: int = limits.TABLE_BYTES) -> bytes:
    """Gives the whole answer, of up to `most` bytes, or raises Failed."""
    place = Place(address)
    try:
        url = httpx.URL(address)
        if url.scheme not in ("http", "https") or not url.host:
            raise error(place, "this is no web address", "start it with https://")
        with httpx.Client(timeout=_SILENT_SECONDS, headers=_HEADERS) as client:
            for _ in range(_MOST_REDIRECTS):
                with client.stream("GET", url) as answer:
                    if not answer.has_redirect_location:
                        return _body(answer, most, place)
                    url = _followed(url, url.join(answer.headers["location"]), place)
    except httpx.TimeoutException as failure:
        raise error(place, f"the server was silent for {_SILENT_SECONDS} seconds", "try again later") from failure
    except httpx.ConnectError as failure:
        raise error(
            place, f"the server cannot be reached: {failure}", "check the address and your connection"
        ) from failure
    except (httpx.HTTPError, gzip.BadGzipFile, EOFError, zlib.error) as failure:
        raise error(place, f"the download broke off: {failure}", "try again") from failure
    except (httpx.InvalidURL, UnicodeError) as failure:
        raise error(place, f"this is no web address: {failure}", "copy it again from the browser") from failure
    raise error(place, "the server keeps redirecting", "check the address in a browser")


def _followed(old: httpx.URL, new: httpx.URL, place: Place) -> httpx.URL:
    """Follows a redirect only within the server that the user agreed to. Google serves exports from a second one."""
    if _SIGN_IN.search(f"{new.host}{new.path}"):
        raise _private(place)
    is_the_same = (new.scheme, new.netloc) == (old.scheme, old.netloc)
    is_safer = new.scheme == "https" and new.netloc == old.netloc
    is_googles = old.host == "docs.google.com" and new.scheme == "https" and new.host.endswith(".googleusercontent.com")
    if not (is_the_same or is_safer or is_googles):
        message = f"the address redirects to another server: {quoted(new, 300)}"
        raise error(place, message, "if you trust that one, use its address")
    return new


def _private(place: Place) -> Failed:
    return error(place, "the file is private: the server asks you to sign in", SHARE_IT)


def _body(answer: httpx.Response, most: int, place: Place) -> bytes:
    if answer.status_code in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        raise _private(place)
    if answer.status_code != HTTPStatus.OK:
        hint = "try again later" if answer.is_server_error or answer.status_code == 429 else "check the address"
        raise error(place, f"the server answers {answer.status_code} {answer.reason_phrase}", hint)
    body, deadline = bytearray(), time.monotonic() + limits.DOWNLOAD_SECONDS
    too_large = error(place, f"the download is larger than the limit of {most // limits.MB} MB", "split it")
    # httpx would unpack each part whole, however large that makes it.
    for part in answer.iter_raw():
        body += part
        if len(body) > most:
            raise too_large
        if time.monotonic() > deadline:
            raise error(place, f"the download takes more than {limits.DOWNLOAD_SECONDS} seconds", "try again later")
    packing = answer.headers.get("content-encoding", "").lower()
    if packing not in ("", "identity", "gzip"):
        raise error(place, f"the server packs the file as {quoted(packing)}, unasked", "download it in a browser")
    data = gzip.GzipFile(fileobj=io.BytesIO(body)).read(most + 1) if packing == "gzip" else bytes(body)
    if len(data) > most:
        raise too_large
    return data
