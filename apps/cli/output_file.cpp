#include "cli/output_file.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "core/try.hpp"

namespace sambiki {

OutputFile::OutputFile(std::string path)
    : path_(std::move(path)), stream_(path_, std::ios::binary) {}

Result<OutputFile> OutputFile::create(std::string path) {
  OutputFile file(std::move(path));
  SAMBIKI_TRY(file.check());
  return file;
}

Result<void> OutputFile::write(std::string_view text) {
  stream_ << text << std::flush;
  return check();
}

Result<void> OutputFile::check() const {
  if (stream_) return {};
  return fail("cannot_write",
              fmt::format("cannot write {}: {}", path_, std::generic_category().message(errno)));
}

}  // namespace sambiki
