"""Walks any built site as the browser test does, on a desktop and on a phone, and prints each fault."""

import argparse
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from walking.browsers import CHROMIUM_FLAGS, chromium_path
from walking.route import walk


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="the folder that the site was built into")
    site = parser.parse_args().site
    if not any(site.rglob("glossary.json")):
        parser.error(f"{site} has no glossary.json. Build the site with glossgen, and name its output folder.")
    fault_count = 0
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=CHROMIUM_FLAGS)
        for device in ("desktop", "phone"):
            reader = walk(browser, site, on_phone=device == "phone")
            print(f"{device}: {len(reader.steps)} steps, {reader.page_loads} full loads, {len(reader.faults)} faults")
            for fault in reader.faults:
                print(f"  {fault}")
            fault_count += len(reader.faults)
    return 1 if fault_count else 0


if __name__ == "__main__":
    sys.exit(main())
