#include "cli/output_file.hpp"

#include <cerrno>
#include <utility>

#include "core/try.hpp"
#include "system/causes.hpp"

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
  return fail("cannot_write", {{"file", path_}, {"cause", system_cause(errno)}});
}

}  // namespace sambiki
