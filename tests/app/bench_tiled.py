"""Times every command at three sizes, and the programs beside Tiled where that is installed."""

import json
import os
import pathlib
import shutil
import subprocess
import tempfile
import time

import levels
from desktop import Desktop, wait_until
from timing import CLI, generate, painted, start

RUNS = 3
SIZES = (100, 10_000, 100_000)


def measure(*command, runs=RUNS, env=None):
    """The least wall time in milliseconds, and that run's peak memory in MiB."""
    results = []
    for _ in range(runs):
        # GNU time, since a child of this process would be charged with this one's memory.
        began = time.monotonic()
        done = subprocess.run(["/usr/bin/time", "-f", "%M", *map(str, command)], check=True,
                              env=env, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
        results.append(((time.monotonic() - began) * 1000, int(done.stderr.split()[-1]) / 1024))
    return min(results)


def level_of(folder, game, count):
    """A generated level, cut off after that many objects."""
    path = generate(game, folder / f"{game}-{count}.hop.json", count)
    level = json.loads(path.read_text())
    if len(level["objects"]) > count:
        level["objects"] = level["objects"][:count]
        level["finish"] = level["objects"][-1]["x" if game == "flap" else "y"]
    levels.write(path, level)
    measure(CLI, "fmt", path, runs=1)
    measure(CLI, "convert", path, "-o", path.with_suffix(".tmj"), runs=1)
    return path


def bench_commands(path):
    out = path.with_name("out")
    commands = {
        "fmt": ["fmt", path, "-o", out],
        "validate": ["validate", path],
        "solve": ["solve", path, "-o", out],
        "replay": ["replay", path, out],
        "rate": ["rate", path],
        "render": ["render", path, "--from", 0, "--to", 20_000, "-o", out.with_suffix(".png")],
        "to Tiled": ["convert", path, "-o", out.with_suffix(".tmj")],
        "from Tiled": ["convert", out.with_suffix(".tmj"), "-o", out.with_suffix(".json")],
        "share": ["share", path],
        "pack": ["pack", path, "-o", out.with_suffix(".pack.json")],
    }
    times = (f"{name} {measure(CLI, *arguments, runs=1)[0]:.0f}"
             for name, arguments in commands.items())
    print(f"{path.name.split('.')[0]}, ms: {', '.join(times)}", flush=True)


def bench_folder(folder):
    folder.mkdir()
    for seed in range(1000):
        subprocess.run([CLI, "generate", ("flap", "jump")[seed % 2], "--seed", str(seed),
                        "--length", "30", "--stars", str(1 + seed % 5), "-o",
                        folder / f"{seed}.hop.json"], check=True)
    ms, _ = measure(CLI, "validate", folder, runs=1)
    print(f"validate 1,000 levels of 30 obstacles: {ms:.0f} ms (target 5000)")


def compare(work, ours, theirs, target, unit="ms"):
    print(f"{work}: {ours:.0f} {unit} against Tiled's {theirs:.0f}, "
          f"{theirs / ours:.1f}x (target {target}x)", flush=True)


def tiled_environment(folder, **more):
    return {**os.environ, "HOME": str(folder), "XDG_CONFIG_HOME": str(folder / "tiled"), **more}


def tiled_export(folder, level):
    return measure("tiled", "--export-map", "json", level.with_suffix(".tmj"), folder / "out.tmj",
                   env=tiled_environment(folder, QT_QPA_PLATFORM="offscreen"))


def first_rest(process):
    """When the main thread begins to use under a millisecond in 30."""
    def busy_ns():
        return int(pathlib.Path(f"/proc/{process}/schedstat").read_text().split()[0])
    while True:
        moment, before = time.monotonic(), busy_ns()
        time.sleep(0.03)
        if busy_ns() - before < 1_000_000:
            return moment


def tiled_ready(desktop, folder, level):
    """Until its window has shown and its main thread first rests."""
    began = time.monotonic()
    tiled = subprocess.Popen(["tiled", "--new-instance", level.with_suffix(".tmj")],
                             env=tiled_environment(folder), stderr=subprocess.DEVNULL)
    try:
        wait_until(lambda: desktop.xdotool("search", "--onlyvisible", "--name", level.stem,
                                           check=False), "Tiled's window")
        return (first_rest(tiled.pid) - began) * 1000
    finally:
        tiled.kill()
        tiled.wait()


def our_ready(desktop, folder, what, *arguments):
    began = time.monotonic()
    app = start(desktop, folder / "home", *arguments)
    try:
        time.sleep(1)  # Watching it would slow it.
        return (painted(app, what, 1)[0][0] - began) * 1000
    finally:
        app.kill()


def bench_beside_tiled(folder, paths):
    ours = measure(CLI, "fmt", paths[100_000], "-o", folder / "out")
    theirs = tiled_export(folder, paths[100_000])
    compare("load and save 100,000 objects", ours[0], theirs[0], 10)
    compare("memory for that", ours[1], theirs[1], 4, "MiB")
    single = level_of(folder, "flap", 1)
    ordinary = generate("flap", folder / "ordinary.hop.json", 30)
    compare("validate 30 pipes, against exporting one object",
            measure(CLI, "validate", ordinary)[0], tiled_export(folder, single)[0], 3)
    with Desktop("1920x1080") as desktop:
        def best(run, *arguments):
            return min(run(desktop, folder, *arguments) for _ in range(2 * RUNS))
        compare("10,000 objects on screen", best(our_ready, "editor", "--edit", paths[10_000]),
                best(tiled_ready, paths[10_000]), 3)
        compare("launch to the library, against a map of one object", best(our_ready, "thumbnail"),
                best(tiled_ready, single), 2)


with tempfile.TemporaryDirectory() as name:
    scratch = pathlib.Path(name)
    made = {game: {count: level_of(scratch, game, count) for count in SIZES}
            for game in ("flap", "jump")}
    if shutil.which("tiled"):
        bench_beside_tiled(scratch, made["flap"])
    else:
        print("Tiled is not installed, so there is nothing to compare with")
    for by_size in made.values():
        for each in by_size.values():
            bench_commands(each)
    bench_folder(scratch / "many")
