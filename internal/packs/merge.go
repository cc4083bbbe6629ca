package packs

import (
	"archive/zip"
	"cmp"
	"path"
	"slices"
	"strings"
	"time"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/plain"
	"arcade.host/arcade/games/kit/say"
)

const (
	// parseTime bounds the work on one ZIP, since a game's own limits hold for each file afresh.
	parseTime  = 10 * time.Second
	maxRemarks = 20 // warnings about one ZIP
)

var (
	errNothingInZip = say.No("The ZIP holds no file that this game can read.", "ZIP에 이 게임이 읽을 수 있는 파일이 없습니다.")
	errMergedSize   = say.No("The ZIP holds more than fits in one pack. Send it in parts.", "ZIP의 내용이 팩 하나에 담기에는 너무 많습니다. 나누어 보내 주세요.")
	errMemberSize   = say.No("The file is over the limit of %d MiB, unzipped.", "파일이 압축을 푼 크기로 %d MiB 제한을 넘습니다.").F(maxFile >> 20)
)

// member is one file of a ZIP, and what the game made of it.
type member struct {
	name    string
	pack    games.Pack
	report  games.Report
	refusal error
}

// merge reads the files of a ZIP as one pack.
func merge(format *games.Packs, files []*zip.File) (games.Pack, games.Report, error) {
	members, err := parseEach(format, files)
	if err != nil {
		return games.Pack{}, games.Report{}, err
	}
	var read []member
	var report games.Report
	for _, m := range members {
		switch {
		case slices.ContainsFunc(members, m.isOlderFormOf):
		case m.refusal != nil:
			report.Warnings = append(report.Warnings, say.T("Passed over %s", "건너뛴 파일 %s").F(m.about(say.Reason(m.refusal))))
		default:
			read = append(read, m)
			for _, skipped := range m.report.Skipped {
				skipped.Reason = m.about(skipped.Reason)
				report.Skipped = append(report.Skipped, skipped)
			}
			for _, warning := range m.report.Warnings {
				report.Warnings = append(report.Warnings, m.about(warning))
			}
		}
	}
	if more := len(report.Warnings) - maxRemarks; more > 0 {
		report.Warnings = append(report.Warnings[:maxRemarks], say.T("And %d more like these.", "이 밖에 %d건이 더 있습니다.").F(more))
	}
	switch {
	case len(members) == 0:
		return games.Pack{}, games.Report{}, errNothingInZip
	case len(read) == 0:
		return games.Pack{}, games.Report{}, say.Refusal{Text: say.Join(" ", errNothingInZip.Text, report.Warnings[0])}
	case len(read) == 1:
		return read[0].pack, report, nil
	}
	return withinLimits(format, join(read), report)
}

func parseEach(format *games.Packs, files []*zip.File) ([]member, error) {
	members, held, began := make([]member, len(files)), 0, time.Now()
	for i, f := range files {
		m := &members[i]
		if m.name = f.Name; f.UncompressedSize64 > maxFile {
			m.refusal = errMemberSize
			continue
		}
		data, err := unzip(f)
		if err != nil {
			return nil, err
		}
		if m.pack, m.report, m.refusal = parse(format, data); m.refusal != nil && !say.IsRefusal(m.refusal) {
			return nil, m.refusal
		}
		const overhead = 200 // bytes of memory for an item or a remark, beside its data
		held += (len(m.pack.Items) + len(m.report.Skipped) + len(m.report.Warnings)) * overhead
		for _, item := range m.pack.Items {
			held += len(item.Data) + len(item.Notes)
		}
		if held > maxUnzipped || time.Since(began) > parseTime {
			return nil, errMergedSize
		}
	}
	return members, nil
}

func (m member) about(remark say.Text) say.Text {
	return say.Join(": ", say.Raw(plain.Clip(m.name, 60)), remark)
}

// isOlderFormOf reports whether m is the .sm of a song whose .ssc lies beside it, and could be read.
func (m member) isOlderFormOf(other member) bool {
	if extension(m.name) != ".sm" || extension(other.name) != ".ssc" || other.refusal != nil || path.Dir(m.name) != path.Dir(other.name) {
		return false
	}
	sameName := strings.EqualFold(m.name[:len(m.name)-len(".sm")], other.name[:len(other.name)-len(".ssc")])
	return sameName || !m.pack.Title.IsZero() && m.pack.Title == other.pack.Title
}

// join puts the items of several files together, each once. Unless all have one author, each item keeps its own.
func join(members []member) (pack games.Pack) {
	pack.Author = members[0].pack.Author
	if slices.ContainsFunc(members, func(m member) bool { return m.pack.Author != pack.Author }) {
		pack.Author = ""
	}
	seen := map[string]bool{}
	for _, m := range members {
		for _, item := range m.pack.Items {
			if pack.Author == "" {
				item.Author = cmp.Or(item.Author, m.pack.Author)
			}
			if !seen[item.Data] {
				seen[item.Data], pack.Items = true, append(pack.Items, item)
			}
		}
	}
	return pack
}

// withinLimits has the game read the joined pack as one file, so that its rules for a whole pack hold here too.
func withinLimits(format *games.Packs, pack games.Pack, report games.Report) (games.Pack, games.Report, error) {
	text := format.Format(pack)
	if len(text) > maxFile {
		return games.Pack{}, games.Report{}, errMergedSize
	}
	checked, remarks, err := format.Parse(text)
	if err != nil {
		return games.Pack{}, games.Report{}, err
	}
	if len(checked.Items) < len(pack.Items) {
		pack = checked
		report.Skipped, report.Warnings = append(report.Skipped, remarks.Skipped...), append(report.Warnings, remarks.Warnings...)
	}
	return pack, report, nil
}
