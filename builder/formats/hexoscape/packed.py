"""A Hexoscape map, gzipped."""

import gzip

from builder.formats.exchange import Options, Written
from builder.formats.hexoscape import writer
from builder.formats.size_limits import require_size
from builder.model.battlefield import Battlefield


def write(field: Battlefield, options: Options) -> Written:
    plain = writer.write(field, options)
    require_size(len(plain.data), "the map")
    return Written(gzip.compress(plain.data, mtime=0), plain.notes)
