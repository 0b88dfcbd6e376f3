#include "core/locale_files.hpp"

namespace sambiki {

std::vector<LocaleFile> locale_files() {
  return {
#include "locale_files.inc"
  };
}

}  // namespace sambiki
