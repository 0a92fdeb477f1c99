"""Public corpora, downloaded once and checked."""

from pathlib import Path

import pooch

from tfradannot.errors import TfradannotError
from tfradannot.files import cache_folder

TIMEOUT_SECONDS = 30


def fetch(url: str, sha256: str, name: str) -> Path:
    """The cached copy of a file. A download with the wrong checksum is not kept. TFRADANNOT_CACHE moves the cache."""
    cache = pooch.create(cache_folder(), base_url="", registry={name: sha256}, urls={name: url})
    remedy = f"Get {name} from {url} another way, and pass its path: --data PATH"
    try:
        return Path(cache.fetch(name, downloader=pooch.HTTPDownloader(timeout=TIMEOUT_SECONDS)))
    except ValueError as error:
        raise TfradannotError(f"The download does not have the expected SHA-256 checksum. {remedy}") from error
    except OSError as error:
        raise TfradannotError(f"Could not download to {cache.abspath} ({type(error).__name__}). {remedy}") from error
