"""Whether `race2048 results` takes time in proportion to its records."""

import subprocess
import tempfile
import time

from measure import BUILD, alternate, compare


def league(folder, count):
    """Writes that many records, and gives a function that measures one reading of them."""
    subprocess.run([BUILD / "tests/bench/bench_records", folder, str(count)], check=True)

    def measure():
        start = time.perf_counter()
        table = subprocess.check_output([BUILD / "race2048", "results", folder], text=True)
        assert f" table: {count} races\n" in table, table
        return {"time_s": time.perf_counter() - start}
    return measure


def run():
    print("race2048 results, on races of four to 64")
    with tempfile.TemporaryDirectory() as many, tempfile.TemporaryDirectory() as few:
        compare("10,000 records / 1,000", *alternate(league(many, 10000), league(few, 1000)),
                "time_s", 11)
