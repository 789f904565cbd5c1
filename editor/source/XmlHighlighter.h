#pragma once

#include <QSyntaxHighlighter>

namespace twinlane {

/// Colours tags, attributes, values, parameters and comments in the current theme. The text need not be
/// well-formed.
class XmlHighlighter : public QSyntaxHighlighter
{
    Q_OBJECT

public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override;
};

} // namespace twinlane
