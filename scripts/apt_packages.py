"""Install Debian's packages, where there is apt and the right to use it."""

import os
import shutil
import subprocess


def apt_install(*packages: str) -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.call(["apt-get", "update", "-qq"])
        quietly = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(
            ["apt-get", "install", "-qq", "--no-install-recommends", *packages], env=quietly
        )
