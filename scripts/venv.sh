# Sourced by run and test, which set $root to the checkout.

find_python() {
    for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    echo "Grimuar needs Python 3.11 or newer, and there is none on the PATH." >&2
    return 1
}

# prepare_venv FOLDER REQUIREMENT: installs the checkout into FOLDER, unless that is up to date.
prepare_venv() {
    # An environment holds absolute paths, so it does not survive a move of the checkout.
    if [ "$(cat "$1/made-for" 2>/dev/null)" != "$root" ] || [ ! -x "$1/bin/python" ]; then
        python=$(find_python)
        "$python" -m venv --clear "$1"
        echo "$root" >"$1/made-for"
    fi

    sources=$(cat "$root/pyproject.toml" "$root"/grimuar/locale/ru/*.po | cksum)
    compiled=$root/grimuar/locale/ru/LC_MESSAGES/django.mo
    if [ "$(cat "$1/installed" 2>/dev/null)" != "$sources" ] || [ ! -f "$compiled" ]; then
        echo "Installing into $1, which can take a minute..." >&2
        (cd "$root" && "$1/bin/python" -m pip install --quiet --disable-pip-version-check --editable "$2" >&2)
        echo "$sources" >"$1/installed"
    fi
}
