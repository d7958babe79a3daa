import pytest
import yaml
from support import text_of

PAGE = """---
title: Words
---
# Words

Read [this][guide] first.

[A](#a) | [B](#b) | [C](#c) | [D](#d)

## A

### Anvil

A block. Not a [bit](#bit).

