#include "editor/safety/AutosaveFile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <fstream>

namespace twinlane {

namespace {

constexpr int hexadecimal = 16;
constexpr std::string_view signature = "Twinlane autosave ";

/// A path need not be UTF-8, as JSON must.
QString encoded(const Path &path)
{
    return QByteArray::fromStdString(path.string()).toPercentEncoding("/ ");
}

Path decoded(const QJsonValue &text)
{
    return QByteArray::fromPercentEncoding(text.toString().toLatin1()).toStdString();
}

QString textOf(Storage::Fingerprint fingerprint)
{
    return QString::number(fingerprint, hexadecimal);
}

[[noreturn]] void refuseAsDamaged(const Path &file)
{
    throw Refusal(Message("autosave.damaged", "the autosave is damaged"), {file.string()});
}

QJsonObject readIndex(std::istream &stream, const Path &file)
{
    std::string line;
    if (!std::getline(stream, line) || !line.starts_with(signature))
        refuseAsDamaged(file);
    const qlonglong version = QByteArray::fromStdString(line.substr(signature.size())).toLongLong();
    if (version > autosaveFormatVersion)
        throw Refusal(
            Message("autosave.newer",
                    "the autosave has format version %1, from a newer Twinlane; this one reads up to %2"),
            {file.string()}, {std::to_string(version), std::to_string(autosaveFormatVersion)});
    std::getline(stream, line);
    const QJsonObject index = QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
    if (version < 1 || decoded(index["main"]).empty() || !index["files"].isArray())
        refuseAsDamaged(file);
    return index;
}

} // namespace

void writeAutosave(const Path &file, const Path &mainFile, const DocumentSet &documents,
                   const Storage &storage)
{
    QJsonArray files;
    std::vector<std::string> contents;
    for (const auto &[path, document] : documents) {
        if (!storage.isModified(document) && !storage.isHomeless(path))
            continue;
        const std::string &bytes = contents.emplace_back(document.bytes());
        QJsonObject entry{{"path", encoded(path)},
                          {"size", static_cast<qint64>(bytes.size())},
                          {"fingerprint", textOf(Storage::fingerprintOf(bytes))},
                          {"homeless", storage.isHomeless(path)}};
        if (storage.isModified(document))
            entry["replaces"] = textOf(storage.expectedAt(path));
        files.append(entry);
    }
    QJsonObject index{{"main", encoded(mainFile)}, {"files", files}};
    if (documents.isSealed()) {
        QJsonArray folders;
        for (const Path &folder : documents.searchPaths())
            folders.append(encoded(folder));
        index["sealed"] = folders;
    }
    AtomicFile autosave(file);
    autosave.write(std::string(signature) + std::to_string(autosaveFormatVersion) + '\n');
    autosave.write(QJsonDocument(index).toJson(QJsonDocument::Compact).toStdString() + '\n');
    for (const std::string &bytes : contents)
        autosave.write(bytes);
    autosave.commit();
}

Path projectOfAutosave(const Path &file)
{
    std::ifstream stream(file, std::ios::binary);
    return decoded(readIndex(stream, file).value("main"));
}

OpenRequest readAutosave(const Path &file)
{
    std::ifstream stream(file, std::ios::binary);
    const QJsonObject index = readIndex(stream, file);
    OpenRequest request{decoded(index["main"])};
    const QJsonArray files = index["files"].toArray();
    for (const auto &value : files) {
        const QJsonObject entry = value.toObject();
        const qint64 size = entry["size"].toInteger(-1);
        if (size < 0 || std::cmp_greater(size, maxFileBytes))
            refuseAsDamaged(file);
        std::string bytes(static_cast<std::size_t>(size), '\0');
        if (!stream.read(bytes.data(), size) || entry["fingerprint"] != textOf(Storage::fingerprintOf(bytes)))
            refuseAsDamaged(file);
        const Path path = decoded(entry["path"]);
        request.documents.put({std::move(bytes), path});
        if (entry["homeless"].toBool())
            request.storage.markHomeless(path);
        if (entry.contains("replaces"))
            request.storage.overrule(path, entry["replaces"].toString().toULongLong(nullptr, hexadecimal));
    }
    if (index.contains("sealed")) {
        const QJsonArray written = index["sealed"].toArray();
        std::vector<Path> folders;
        folders.reserve(static_cast<std::size_t>(written.size()));
        for (const auto &folder : written)
            folders.push_back(decoded(folder));
        request.documents.seal(std::move(folders));
    }
    return request;
}

} // namespace twinlane
