#include "core/error.hpp"

namespace sambiki {

Error error_of(std::string_view key, Blanks blanks, int line) {
  Error error;
  error.code = key.substr(0, key.find('.'));
  error.line = line;
  for (const Blank& blank : blanks) {
    error.details.emplace(blank.name, blank.text ? blank.text->in(Language::english) : blank.plain);
  }
  return reworded(std::move(error), phrase("errors:" + std::string(key), blanks));
}

Error reworded(Error error, Text text) {
  error.message = text.in(Language::english);
  error.text = std::move(text);
  return error;
}

}  // namespace sambiki
