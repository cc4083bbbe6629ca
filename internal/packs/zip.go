package packs

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"arcade.host/arcade/games"
	"arcade.host/arcade/games/kit/say"
)

const zipMagic, emptyZipMagic = "PK\x03\x04", "PK\x05\x06"

// The limits on a ZIP.
const (
	maxZip      = 16 << 20 // as sent, audio included; little more can arrive within an upload's time
	maxSpooled  = 2        // ZIPs larger than maxFile at one time
	maxIndex    = 1 << 20  // bytes of its list of files
	maxMembers  = 500      // files that are unpacked
	maxUnzipped = 16 << 20 // bytes of those together
)

var (
	errZipSize = say.No("The ZIP is over the limit of %d MiB. Leave out the audio and video, which are not used.",
		"ZIP 파일이 %d MiB 제한을 넘습니다. 소리와 영상은 쓰지 않으니 빼고 보내 주세요.").F(maxZip >> 20)
	errZipBusy = say.No("Other large ZIPs are being read just now. Try again in a minute.",
		"지금 다른 큰 ZIP 파일을 읽고 있습니다. 1분 뒤에 다시 시도하세요.")
	errZipCount = say.No("The ZIP holds too many files. The limit is %d, apart from audio and pictures.",
		"ZIP에 든 파일이 너무 많습니다. 소리와 그림을 빼고 %d개까지입니다.").F(maxMembers)
	errUnzipped = say.No("The ZIP's files are over the limit of %d MiB, unzipped.",
		"ZIP에 든 파일이 압축을 푼 크기로 %d MiB 제한을 넘습니다.").F(maxUnzipped >> 20)
	errZipDamaged  = say.No("The ZIP is damaged or cut short.", "ZIP 파일이 손상되었거나 중간에 끊겼습니다.")
	errZipLocked   = say.No("The ZIP has a password. Send one without.", "ZIP 파일에 암호가 걸려 있습니다. 암호 없이 보내 주세요.")
	errZipMethod   = say.No("The ZIP is not compressed with Deflate. Zip it again with the usual settings.", "Deflate로 압축한 ZIP이 아닙니다. 기본 설정으로 다시 압축해 주세요.")
	errZipDocument = say.No("The file is an office document. Save it as plain text or CSV.", "오피스 문서입니다. 텍스트나 CSV로 저장해서 보내 주세요.")
)

var (
	// passedOver matches the names of media, programs, backups, notes to the reader and what systems leave in a folder.
	passedOver = regexp.MustCompile(`(?i)(^|/)(\.[^./]|__MACOSX/)|(^|/)(read.?me|licen[cs]e|copying|credits)(\.\w+)?$|~$|` +
		`\.(ogg|oga|opus|mp3|wav|flac|m4a|aac|wma|midi?|png|jpe?g|gif|bmp|webp|ico|svg|psd|avi|mp4|mpe?g|mkv|mov|ogv|webm|wmv|flv|` +
		`zip|rar|7z|pdf|docx?|xlsx?|rtf|html?|url|exe|dll|jar|lua|lrc|db|ini|old|bak)$`)

	// documentParts are found in the files of Microsoft Office, OpenDocument and iWork, which are ZIPs too.
	documentParts = []string{"[Content_Types].xml", "mimetype", "Index/Document.iwa"}

	digits = regexp.MustCompile(`\d+`)
)

// readZip receives a ZIP whole, since its index is at the end. A large one waits in a temporary file.
func (l *Library) readZip(format *games.Packs, file io.Reader) (games.Pack, games.Report, error) {
	head, err := io.ReadAll(io.LimitReader(file, maxFile))
	if err != nil {
		return games.Pack{}, games.Report{}, err
	}
	if len(head) < maxFile {
		return l.parseZip(format, bytes.NewReader(head), int64(len(head)))
	}
	select {
	case l.spooling <- struct{}{}:
		defer func() { <-l.spooling }()
	default:
		return games.Pack{}, games.Report{}, errZipBusy
	}
	spool, err := os.CreateTemp("", "arcade-upload-")
	if err != nil {
		return games.Pack{}, games.Report{}, err
	}
	defer func() { _, _ = spool.Close(), os.Remove(spool.Name()) }()
	size, err := io.Copy(spool, io.LimitReader(io.MultiReader(bytes.NewReader(head), file), maxZip+1))
	if size > maxZip {
		err = errZipSize
	}
	if err != nil {
		return games.Pack{}, games.Report{}, err
	}
	return l.parseZip(format, spool, size)
}

func (l *Library) parseZip(format *games.Packs, file io.ReaderAt, size int64) (games.Pack, games.Report, error) {
	l.parsing <- struct{}{}
	defer func() { <-l.parsing }()
	members, err := listMembers(file, size)
	if err != nil {
		return games.Pack{}, games.Report{}, err
	}
	return merge(format, members)
}

// listMembers returns the files of a ZIP that may be ours, in the order of their names.
func listMembers(file io.ReaderAt, size int64) ([]*zip.File, error) {
	source := &limitedReaderAt{file, maxIndex, errZipCount}
	archive, err := zip.NewReader(source, size)
	if err != nil {
		return nil, zipRefusal(err)
	}
	// The packed bytes are limited too, because entries may overlap, and may go on for long and hold nothing.
	source.left, source.err = 2*maxUnzipped, errUnzipped
	var members []*zip.File
	var unzipped uint64
	for _, f := range archive.File {
		f.Name = strings.ReplaceAll(f.Name, `\`, "/")
		const encrypted = 1
		switch {
		case slices.Contains(documentParts, f.Name):
			return nil, errZipDocument
		case !f.Mode().IsRegular(), passedOver.MatchString(f.Name):
		case f.Flags&encrypted != 0:
			return nil, errZipLocked
		case len(members) == maxMembers:
			return nil, errZipCount
		default:
			members = append(members, f)
			if f.UncompressedSize64 <= maxFile { // a larger one is not unpacked
				unzipped += f.UncompressedSize64
			}
		}
	}
	if unzipped > maxUnzipped {
		return nil, errUnzipped
	}
	keys := map[*zip.File]string{}
	for _, f := range members {
		keys[f] = sortKey(f.Name)
	}
	slices.SortStableFunc(members, func(a, b *zip.File) int { return strings.Compare(keys[a], keys[b]) })
	return members, nil
}

// sortKey ignores letter case, and puts level2 before level10.
func sortKey(name string) string {
	return digits.ReplaceAllStringFunc(strings.ToLower(name), func(number string) string {
		return strings.Repeat("0", max(9-len(number), 0)) + number
	})
}

// unzip returns one file's bytes. The library fails rather than read past the size that the index gives.
func unzip(f *zip.File) ([]byte, error) {
	content, err := f.Open()
	if err != nil {
		return nil, zipRefusal(err)
	}
	defer content.Close()
	data, err := io.ReadAll(content)
	if err != nil {
		return nil, zipRefusal(err)
	}
	return data, nil
}

func zipRefusal(err error) error {
	switch {
	case say.IsRefusal(err):
		return err
	case errors.Is(err, zip.ErrAlgorithm):
		return errZipMethod
	}
	return errZipDamaged
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// limitedReaderAt fails with err once more than left bytes are asked of it.
type limitedReaderAt struct {
	file io.ReaderAt
	left int
	err  error
}

func (r *limitedReaderAt) ReadAt(p []byte, offset int64) (int, error) {
	if r.left -= len(p); r.left < 0 {
		return 0, r.err
	}
	return r.file.ReadAt(p, offset)
}
