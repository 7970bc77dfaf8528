# What the library's own sources are compiled with, here and for Windows.
# Effectors, predicates and steps each share one signature, so most leave a parameter unused.
set(common_options -Wall -Wextra -Wconversion -Wshadow -Wno-unused-parameter $<$<BOOL:${FRAY_WERROR}>:-Werror>)
# A word of the language that a switch has no case for would silently do nothing.
list(APPEND common_options -Werror=switch)
# The tactics weigh in floats. A fused multiply and add would round differently, and so play another fight.
list(APPEND common_options -ffp-contract=off)
