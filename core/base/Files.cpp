#include "core/base/Files.h"

#include "core/base/Problem.h"
#include "core/base/Text.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace twinlane {

namespace fs = std::filesystem;

std::string readFile(const Path &path)
{
    const SourceLocation where{path.string()};
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (status.type() == fs::file_type::not_found)
        throw Refusal(Message("file.missing", "the file does not exist"), where);
    // Reading a pipe or device that a scenario names could hang for ever.
    if (!error && !fs::is_regular_file(status))
        throw Refusal(Message("file.not-regular", "this is a folder or device, not a file"), where);

    const std::uintmax_t size = fs::file_size(path, error);
    if (!error && size > maxFileBytes) {
        throw Refusal(Message("file.too-large", "the file is larger than the limit of %1 MiB"), where,
                      {std::to_string(maxFileBytes >> 20)});
    }
    std::string bytes(error ? 0 : size, '\0');
    std::ifstream stream(path, std::ios::binary);
    if (error || !stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
        throw Refusal(Message("file.unreadable", "the file cannot be read: %1"), where,
                      {error ? error.message() : std::generic_category().message(errno)});
    }
    return bytes;
}

void refuseNonText(std::string_view bytes, const Path &path)
{
    const SourceLocation where{path.string(), 1};
    if (bytes.starts_with("\xEF\xBB\xBF"))
        bytes.remove_prefix(3);
    if (trimmed(bytes).empty())
        throw Refusal(Message("file.empty", "the file is empty"), where);
    if (bytes.starts_with("version https://git-lfs")) {
        throw Refusal(Message("file.lfs-pointer",
                              "this is a Git LFS pointer, not the file itself; fetch it with 'git lfs pull'"),
                      where);
    }
    // Of zip, gzip, bzip2, xz, zstd and 7z.
    constexpr std::array signatures{"PK\x03\x04", "\x1F\x8B",         "BZh",
                                    "\3757zXZ",   "\x28\xB5\x2F\xFD", "7z\xBC\xAF"};
    if (std::ranges::any_of(signatures, [&](const char *start) { return bytes.starts_with(start); }))
        throw Refusal(Message("file.archive", "this is a compressed archive; unpack it first"), where);
}

AtomicFile::AtomicFile(Path target) : m_target(std::move(target))
{
    std::error_code ignored;
    if (m_target == "-")
        m_descriptor = ::dup(STDOUT_FILENO);
    else if (fs::exists(m_target, ignored) && !fs::is_regular_file(m_target, ignored))
        m_descriptor = ::open(m_target.c_str(), O_WRONLY | O_CLOEXEC); // A pipe or device cannot be replaced.
    else
        openTemporary();
    if (m_descriptor < 0)
        fail(errno);
}

AtomicFile::~AtomicFile()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
    if (!m_temporary.empty())
        ::unlink(m_temporary.c_str());
}

void AtomicFile::openTemporary()
{
    std::error_code error;
    if (fs::is_symlink(m_target, error) && fs::exists(m_target, error))
        m_target = fs::canonical(m_target, error);
    const fs::file_status old = fs::status(m_target, error);
    // Renaming would get round the file's write protection.
    if (fs::exists(old) && ::access(m_target.c_str(), W_OK) != 0)
        fail(errno);
    if (m_target.has_parent_path()) {
        fs::create_directories(m_target.parent_path(), error);
        if (error)
            fail(error.value());
    }

    for (int attempt = 0; m_descriptor < 0; ++attempt) {
        m_temporary = m_target.parent_path()
                      / (".twinlane-" + std::to_string(::getpid()) + '-' + std::to_string(attempt) + ".tmp");
        m_descriptor = ::open(m_temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (m_descriptor < 0 && errno != EEXIST)
            fail(errno);
    }
    if (fs::exists(old))
        fs::permissions(m_temporary, old.permissions(), error); // Some file systems have none.
}

void AtomicFile::write(std::string_view bytes)
{
    constexpr std::size_t bufferBytes = std::size_t{1} << 16;
    m_buffer += bytes;
    if (m_buffer.size() >= bufferBytes)
        flush();
}

void AtomicFile::flush()
{
    for (std::string_view rest = m_buffer; !rest.empty();) {
        const ssize_t written = ::write(m_descriptor, rest.data(), rest.size());
        if (written >= 0)
            rest.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR)
            fail(errno);
    }
    m_buffer.clear();
}

void AtomicFile::prepare()
{
    flush();
    if (!m_temporary.empty() && ::fsync(m_descriptor) != 0)
        fail(errno);
}

void AtomicFile::commit()
{
    prepare();
    if (!m_temporary.empty() && ::rename(m_temporary.c_str(), m_target.c_str()) != 0)
        fail(errno);
    m_temporary.clear();
}

void AtomicFile::fail(int error) const
{
    throw Refusal(Message("file.unwritable", "the file cannot be written: %1"), {m_target.string()},
                  {std::generic_category().message(error)});
}

void writeFile(const Path &path, std::string_view bytes)
{
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace twinlane
