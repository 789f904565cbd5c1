#include "core/recording/BlockFile.h"

#include "core/base/Problem.h"
#include "core/recording/Coding.h"

#include <sys/stat.h>
#include <unistd.h>
#include <zstd.h>

namespace twinlane::recording {

namespace {

/// As in PNG, the first byte and the line ends give away a transfer as text.
constexpr std::string_view signature = "\x89TLREC\r\n";
constexpr std::size_t wordBytes = 4;
constexpr std::size_t maxBlockBytes = std::size_t{1} << 30;
/// A block that would shrink by more than this is padded, so a small file cannot claim much memory.
constexpr std::size_t maxRatio = 64;
constexpr int compressionLevel = 1;
/// From this size on, a part is worth the bytes of an entropy table of its own.
constexpr std::size_t ownTableBytes = 256;

std::string wordOf(std::size_t value)
{
    std::string bytes;
    for (std::size_t i = 0; i < wordBytes; ++i)
        bytes.push_back(static_cast<char>(value >> (8 * i)));
    return bytes;
}

std::size_t valueOf(std::string_view word)
{
    std::size_t value = 0;
    for (std::size_t i = 0; i < word.size(); ++i)
        value |= std::size_t{static_cast<std::uint8_t>(word[i])} << (8 * i);
    return value;
}

Stream borrowed(std::FILE *stream)
{
    return {stream, [](std::FILE *) { return 0; }};
}

void compress(ZSTD_CCtx *compressor, std::string_view bytes, ZSTD_EndDirective then, std::string &packed)
{
    ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
    for (bool isDone = false; !isDone;) {
        const std::size_t used = packed.size();
        packed.resize(used + std::min(bytes.size() + 1024, ZSTD_CStreamOutSize()));
        ZSTD_outBuffer output{packed.data(), packed.size(), used};
        const std::size_t pending = ZSTD_compressStream2(compressor, &output, &input, then);
        require(!ZSTD_isError(pending), ZSTD_getErrorName(pending));
        packed.resize(output.pos);
        isDone = then == ZSTD_e_continue ? input.pos == input.size : pending == 0;
    }
}

std::string decompress(std::string_view stored)
{
    const std::size_t frameBytes = ZSTD_findFrameCompressedSize(stored.data(), stored.size());
    require(!ZSTD_isError(frameBytes) && stored.find_first_not_of('\0', frameBytes) == std::string_view::npos,
            "a block cannot be unpacked");
    const auto size = ZSTD_getFrameContentSize(stored.data(), frameBytes);
    require(size > 0 && size <= std::min(stored.size() * maxRatio, maxBlockBytes),
            "a block's size is beyond the limits");
    std::string content(size, '\0');
    require(ZSTD_decompress(content.data(), content.size(), stored.data(), frameBytes) == size,
            "a block fails its checksum");
    return content;
}

Block unpack(std::string_view stored)
{
    std::string content = decompress(stored);
    const auto kind = static_cast<BlockKind>(content.front());
    content.erase(0, 1);
    return {kind, std::move(content)};
}

} // namespace

BlockWriter::BlockWriter(Path path)
    : m_path(std::move(path)), m_stream(borrowed(stdout)), m_compressor(ZSTD_createCCtx(), ZSTD_freeCCtx)
{
    if (!m_compressor)
        throw std::bad_alloc();
    ZSTD_CCtx_setParameter(m_compressor.get(), ZSTD_c_compressionLevel, compressionLevel);
    ZSTD_CCtx_setParameter(m_compressor.get(), ZSTD_c_checksumFlag, 1);
    if (m_path != "-") {
        std::error_code error;
        if (m_path.has_parent_path())
            std::filesystem::create_directories(m_path.parent_path(), error);
        if (error)
            fail(error.value());
        m_stream = {std::fopen(m_path.c_str(), "wbe"), std::fclose};
        if (!m_stream)
            fail(errno);
    }
    put(std::string(signature) + wordOf(formatVersion));
}

void BlockWriter::write(BlockKind kind, const std::vector<std::string> &parts)
{
    std::size_t size = 1;
    for (const std::string &part : parts)
        size += part.size();
    require(ZSTD_compressBound(size) <= maxBlockBytes, "a block would be larger than 1 GiB");

    std::string packed(wordBytes, '\0');
    ZSTD_CCtx_reset(m_compressor.get(), ZSTD_reset_session_only);
    ZSTD_CCtx_setPledgedSrcSize(m_compressor.get(), size);
    compress(m_compressor.get(), std::string(1, static_cast<char>(kind)), ZSTD_e_continue, packed);
    for (const std::string &part : parts)
        compress(m_compressor.get(), part, part.size() < ownTableBytes ? ZSTD_e_continue : ZSTD_e_flush,
                 packed);
    compress(m_compressor.get(), "", ZSTD_e_end, packed);
    packed.resize(std::max(packed.size(), wordBytes + size / maxRatio + 1));
    packed.replace(0, wordBytes, wordOf(packed.size() - wordBytes));
    put(packed);
}

void BlockWriter::commit()
{
    // Pipes and devices cannot be synchronised, and say so.
    if (::fsync(::fileno(m_stream.get())) != 0 && errno != EINVAL && errno != EROFS)
        fail(errno);
}

void BlockWriter::put(std::string_view bytes)
{
    if (std::fwrite(bytes.data(), 1, bytes.size(), m_stream.get()) != bytes.size()
        || std::fflush(m_stream.get()) != 0)
        fail(errno);
}

void BlockWriter::fail(int error) const
{
    throw Refusal(Message("file.unwritable", "the file cannot be written: %1"), {m_path.string()},
                  {std::generic_category().message(error)});
}

BlockReader::BlockReader(Path path) : m_path(std::move(path)), m_stream(borrowed(stdin))
{
    const SourceLocation where{m_path.string()};
    if (m_path != "-")
        m_stream = Stream(std::fopen(m_path.c_str(), "rbe"), std::fclose);
    if (!m_stream && errno == ENOENT)
        throw Refusal(Message("file.missing", "the file does not exist"), where);
    if (!m_stream)
        fail(errno);

    const std::string start = take(signature.size());
    if (start.empty() || !signature.starts_with(start)) {
        refuseNonText(start + take(1024), m_path);
        if (start.starts_with(signatureName))
            throw Refusal(Message("recording.line-ends",
                                  "the recording's line ends have been converted; copy it as a binary file"),
                          where);
        throw Refusal(
            Message("recording.foreign", "this is not a Twinlane recording; 'run --record' makes one"),
            where);
    }
    // A file that ends within the version is merely cut short, which next() finds.
    if (const std::size_t version = valueOf(take(wordBytes)); version > formatVersion) {
        throw Refusal(
            Message("recording.newer",
                    "the recording has format version %1, from a newer Twinlane; this one reads up to %2"),
            where, {std::to_string(version), std::to_string(formatVersion)});
    }
}

std::optional<Block> BlockReader::next()
{
    const std::string length = take(wordBytes);
    if (length.size() < wordBytes)
        return std::nullopt;
    require(valueOf(length) <= maxBlockBytes, "a block's size is beyond the limits");
    const std::string stored = take(valueOf(length));
    if (stored.size() < valueOf(length))
        return std::nullopt;
    return unpack(stored);
}

bool BlockReader::canSkip() const
{
    struct stat status{};
    return ::fstat(::fileno(m_stream.get()), &status) == 0 && S_ISREG(status.st_mode);
}

std::function<Block()> BlockReader::skip()
{
    const std::string length = take(wordBytes);
    const auto size = static_cast<off_t>(valueOf(length));
    const off_t offset = ::ftello(m_stream.get());
    struct stat status{};
    if (length.size() < wordBytes || ::fstat(::fileno(m_stream.get()), &status) != 0
        || offset + size > status.st_size) {
        std::ignore = ::fseeko(m_stream.get(), 0, SEEK_END);
        return {};
    }
    require(valueOf(length) <= maxBlockBytes, "a block's size is beyond the limits");
    if (::fseeko(m_stream.get(), size, SEEK_CUR) != 0)
        fail(errno);
    return [stream = m_stream, offset, size] {
        std::string stored(static_cast<std::size_t>(size), '\0');
        require(::pread(::fileno(stream.get()), stored.data(), stored.size(), offset) == size,
                "the file has changed");
        return unpack(stored);
    };
}

std::string BlockReader::take(std::size_t count)
{
    constexpr std::size_t pieceBytes = std::size_t{1}
                                       << 16; // Memory follows what is there, not what is said.
    std::string bytes;
    while (bytes.size() < count && !std::feof(m_stream.get())) {
        const std::size_t used = bytes.size();
        bytes.resize(std::min(count, used + pieceBytes));
        bytes.resize(used + std::fread(&bytes[used], 1, bytes.size() - used, m_stream.get()));
        if (std::ferror(m_stream.get()))
            fail(errno);
    }
    return bytes;
}

void BlockReader::fail(int error) const
{
    throw Refusal(Message("file.unreadable", "the file cannot be read: %1"), {m_path.string()},
                  {std::generic_category().message(error)});
}

} // namespace twinlane::recording
