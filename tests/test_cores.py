"""Each case runs in a process of its own, since the tests' may have threads, and so never forks."""

import os
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="Nothing is forked here."
)

PRELUDE = """
import os, signal, threading, time
from ludarchive.cores import on_two_cores

me, (heard, tell) = os.getpid(), os.pipe()

def here():
    return os.getpid() == me

def first():
    os.read(heard, 1)  # until the fork has begun
    return here()

def last(then=here):
    os.write(tell, b".")
    return then()
"""


def command(script):
    return [sys.executable, "-W", "error", "-c", PRELUDE + textwrap.dedent(script)]


def printed(script):
    done = subprocess.run(command(script), capture_output=True, text=True, timeout=120)
    assert not done.stderr
    return done.stdout.strip()


@pytest.mark.parametrize("head_start", [0, 0.5])
def test_results_come_in_order_and_from_both_processes(head_start):
    script = f"""
        os.register_at_fork(after_in_parent=lambda: time.sleep({head_start}))
        print("once")
        results = on_two_cores([first, *(lambda n=n: n for n in range(500)), last])
        print(results == [True, *range(500), False], on_two_cores([]))
    """
    assert printed(script) == "once\nTrue []"


@pytest.mark.parametrize(
    "mishap", ["1 / 0", "os.kill(os.getpid(), signal.SIGKILL)", "lambda: 'cannot be pickled'"]
)
def test_what_the_fork_fails_to_do_is_done_here(mishap):
    script = f"print(on_two_cores([first, lambda: last(lambda: here() or ({mishap}))]))"
    assert printed(script) == "[True, True]"


def test_the_error_is_that_of_the_first_task_to_have_one():
    script = """
        try:
            on_two_cores([first, lambda: int("earlier"), lambda: last(lambda: int("later"))])
        except ValueError as error:
            print(error)
    """
    assert "earlier" in printed(script)


@pytest.mark.parametrize(
    "hindrance",
    [
        "threading.Thread(target=time.sleep, args=[100], daemon=True).start()",
        "import multiprocessing; multiprocessing.current_process().daemon = True",
        "import sys; sys.platform = 'win32'; del os.fork",
    ],
)
def test_one_process_does_it_all_where_none_can_be_forked(hindrance):
    script = f"{hindrance}\nprint(on_two_cores([lambda: time.sleep(0.2), here]))"
    assert printed(script) == "[None, True]"


@pytest.mark.parametrize("send", [os.kill, getattr(os, "killpg", None)])
def test_ctrl_c_stops_both(send):
    script = """
        def waiting():
            os.read(heard, 1)  # until both are at work
            print(os.getpid(), flush=True)
            time.sleep(1000)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            on_two_cores([lambda: last(lambda: time.sleep(1000)), waiting])
        except KeyboardInterrupt:
            print("stopped")
    """
    with subprocess.Popen(
        command(script), stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        fork = int(process.stdout.readline())
        send(process.pid, signal.SIGINT)
        assert process.communicate(timeout=60)[0] == "stopped\n"
    assert not Path("/proc", str(fork)).exists()


def test_a_site_and_a_check_are_the_same_from_one_process_and_from_two(archive, tmp_path):
    (archive.path / "games" / "faulty.yaml").write_text("name: Faulty # 2\nnam: x\n")
    script = f"""
        import pathlib, ludarchive

        def made(folder):
            archive, out = ludarchive.open_archive({str(archive.path)!r}), pathlib.Path(folder)
            problems = archive.check()
            faulty = archive.path / "games" / "faulty.yaml"
            aside = faulty.rename(faulty.with_name(".faulty"))
            archive.build(out)
            aside.rename(faulty)
            pages = (each for each in out.rglob("*.*") if each.suffix != ".gz")
            return problems, {{each.relative_to(out): each.read_bytes() for each in pages}}

        shared = made({str(tmp_path / "two")!r})
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
        print(all(shared), shared == made({str(tmp_path / "one")!r}))
    """
    assert printed(script) == "True True"
