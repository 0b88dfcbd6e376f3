#include "cli/output.hpp"

#include <cerrno>
#include <cstdio>

#include "notation/text.hpp"
#include "system/causes.hpp"
#include "terminal/console.hpp"

namespace sambiki {

Language& spoken() {
  static Language language = locale_language();
  return language;
}

void print_line(const Text& line) { print_line(line.in(spoken())); }

void print_line(std::string_view line) {
  std::fwrite(line.data(), 1, line.size(), stdout);
  std::fputc('\n', stdout);
}

void print_problem(const Text& message) {
  std::fflush(stdout);
  std::fputs(("sambiki: " + terminal_safe(message.in(spoken())) + "\n").c_str(), stderr);
  std::fflush(stderr);
}

Result<void> flush_output() {
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return {};
  return fail("cannot_write.output", {{"cause", system_cause(errno)}});
}

}  // namespace sambiki
