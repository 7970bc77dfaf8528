# cmake -DOUT=FILE.c -DNAMES=a;b -DFILES=x;y -P embed.cmake: each file as a C string.
set(source "")
foreach(name file IN ZIP_LISTS NAMES FILES)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(APPEND source "const char ${name}[] = {${bytes}0};\n")
endforeach()
file(WRITE ${OUT} "${source}")
