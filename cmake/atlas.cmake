# Writes atlas_data.cpp from the system's data packages; docs/atlas.md says what is taken.
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
set(TRANSCREATE_CLDR /usr/share/unicode/cldr/common CACHE PATH "Unicode CLDR's folder 'common'")
set(TRANSCREATE_GEONAMES /usr/share/locale CACHE PATH "Holds LANG/LC_MESSAGES/geonames.mo")
set(TRANSCREATE_WORDS /usr/share/dict/american-english CACHE FILEPATH "An English word list")
set(TRANSCREATE_WORDNET /usr/share/wordnet CACHE PATH "WordNet's database folder")

file(GLOB atlas_languages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/schemas/atlas/countries
     schemas/atlas/countries/??.yaml)
list(TRANSFORM atlas_languages REPLACE "\\.yaml$" "")
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/atlas_data.cpp
  COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/scripts/extract-atlas-data
          --cldr ${TRANSCREATE_CLDR} --locales ${TRANSCREATE_GEONAMES} --words ${TRANSCREATE_WORDS}
          --wordnet ${TRANSCREATE_WORDNET} --to ${PROJECT_BINARY_DIR}/atlas_data.cpp ${atlas_languages}
  DEPENDS scripts/extract-atlas-data
  VERBATIM)

# The data's notices go wherever the program goes.
include(GNUInstallDirs)
foreach(package unicode-cldr-core libgeonames-common wamerican wordnet-base)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/notices
          RENAME ${package} OPTIONAL)
endforeach()
