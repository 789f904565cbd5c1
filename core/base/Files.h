#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace twinlane {

using Path = std::filesystem::path;

inline constexpr std::size_t maxFileBytes = std::size_t{512} << 20;

/// The bytes of a regular file. Throws Refusal if it is missing, unreadable or over maxFileBytes.
[[nodiscard]] std::string readFile(const Path &path);

/// Throws Refusal if these are not the contents that the user meant: nothing at all, a Git LFS pointer
/// or an archive.
void refuseNonText(std::string_view bytes, const Path &path);

/// Writes beside the target and replaces it on commit(), so that a failure leaves the old file whole.
/// Creates missing folders, follows a symbolic link and keeps the target's permissions.
/// The path "-" is standard output. Every failure throws Refusal.
class AtomicFile
{
public:
    explicit AtomicFile(Path target);
    ~AtomicFile();
    AtomicFile(const AtomicFile &) = delete;
    AtomicFile(AtomicFile &&) = delete;
    AtomicFile &operator=(const AtomicFile &) = delete;
    AtomicFile &operator=(AtomicFile &&) = delete;

    void write(std::string_view bytes);
    /// Puts everything on the disk without replacing the target yet. Doing this for several files before
    /// committing any keeps them consistent when the disk is full.
    void prepare();
    void commit();

private:
    void openTemporary();
    void flush();
    [[noreturn]] void fail(int error) const;

    Path m_target;
    Path m_temporary; ///< Empty when writing straight to a stream or device.
    int m_descriptor = -1;
    std::string m_buffer;
};

void writeFile(const Path &path, std::string_view bytes);

} // namespace twinlane
