import errno
import os
import subprocess
import sys

import pytest

from levels import InputError
from levels.files.saving import atomic_write, check_writable

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "pack.json").write_text("old")
    return tmp_path / "pack.json"


def save(path, data="new", **options):
    with atomic_write(path, **options) as draft:
        draft.write(data)
    return draft.path


def python(code, **options):
    start = "import os\nfrom levels.files.saving import atomic_write\n"
    return subprocess.run([sys.executable, "-c", start + code], check=False, **options)


@pytest.mark.parametrize("data", ["6×\n", "6×\n".encode()])
def test_text_and_bytes_replace_the_file(old, data):
    assert save(old, data) == old
    assert old.read_bytes() == b"6\xc3\x97\n"
    assert list(old.parent.iterdir()) == [old]


def test_ctrl_c_leaves_the_old_file_and_no_litter(old):
    with pytest.raises(KeyboardInterrupt), atomic_write(old) as draft:
        draft.write("new")
        raise KeyboardInterrupt
    assert (old.read_text(), list(old.parent.iterdir())) == ("old", [old])


def test_sudden_death_leaves_the_old_file(old):
    ended = python(f"with atomic_write({str(old)!r}) as draft: draft.write('x' * 99999); os._exit(9)")
    assert (ended.returncode, old.read_text()) == (9, "old")


def test_a_full_disk_leaves_the_old_file(old, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match=r"pack\.json: cannot write it: no space left"):
        save(old)
    assert (old.read_text(), list(old.parent.iterdir())) == ("old", [old])


@posix
def test_links_are_followed_and_permissions_kept(old):
    old.chmod(0o640)
    link = old.with_name("link.json")
    link.symlink_to(old.name)
    save(link)
    assert (link.is_symlink(), old.read_text(), old.stat().st_mode & 0o777) == (True, "new", 0o640)


@posix
def test_a_link_to_itself_is_refused(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(InputError, match="cannot write it"):
        save(tmp_path / "loop")


@posix
@pytest.mark.parametrize("name", ["-", "/dev/stdout", "/dev/fd/1"])
def test_redirected_output_is_added_to_and_not_replaced(old, name):
    with old.open("a") as output:
        python(f"with atomic_write({name!r}) as draft: draft.write('new')", stdout=output)
    assert old.read_text() == "oldnew"


def test_without_overwrite_a_free_name_is_found(old):
    assert [save(old, overwrite=False).name for _ in range(2)] == ["pack-2.json", "pack-3.json"]
    assert (old.read_text(), old.with_name("pack-3.json").read_text()) == ("old", "new")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("missing/pack.json", "folder does not exist"),
        (".", "it is a folder"),
        ("pack.json/x", "cannot write"),
    ],
)
def test_a_bad_place_is_found_up_front(old, name, message):
    with pytest.raises(InputError, match=message):
        check_writable(old.parent / name)


def test_a_read_only_file_is_not_replaced(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # Root may write anything.
    with pytest.raises(InputError, match="read-only"):
        save(old)


def test_checking_changes_nothing(old):
    check_writable(old)
    check_writable(old.with_name("other.json"))
    assert (old.read_text(), list(old.parent.iterdir())) == ("old", [old])
