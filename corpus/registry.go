package corpus

import (
	"slices"

	"ozet/internal/suggest"
	"ozet/turkish/lang"
)

// Kind says what a registered data set is for.
type Kind string

// A corpus is summarized; classes and titles are resources that features are built from.
const (
	KindCorpus  Kind = "corpus"
	KindClasses Kind = "classes"
	KindTitles  Kind = "titles"
)

// Sample names the embedded corpus, and the class texts and the concept list that come with it.
const Sample = "sample"

// Entry describes a registered data set.
type Entry struct {
	Name        string
	Kind        Kind
	Language    lang.Language
	Description string
	Licence     string
	Credit      string

	folder    string // under $OZET_DATA and in the cache
	parts     []part // none if embedded
	digest    string // of the files' paths and bytes
	read      func([]file) ([]Topic, error)
	builtFrom []string // the entries whose files it reads, if it has none of its own

	// A corpus may come with systems' summaries, which are read as references are, and a ratings file.
	outputs map[string]func([]file) ([]Topic, error)
	ratings func([]file) []byte
}

// part is a group of files from one commit of a GitHub repository.
type part struct {
	repository, commit string
	download           string   // the one file to fetch, perhaps a zip; if empty, the commit's archive
	from               string   // the files' folder in the download, as a pattern
	to                 string   // their folder in the entry's
	patterns           []string // their paths below those folders
}

const (
	teaddict       = "teaddict/turkce-metin-ozetleme"
	teaddictCommit = "3646b89d2601385edb0579821c2503def836bafd"
	teaddictData   = "src/main/resources/datasets/"
	kemik          = "Kemik, Yıldız Technical University"
)

var registry = []Entry{
	{
		Name: Sample, Kind: KindCorpus, Language: lang.Turkish,
		Description: "10 invented news topics of 4 documents; 3 abstracts and extracts each",
		Licence:     "part of ozet",
		Credit:      "model-written and model-labelled",
		read:        readSample,
	},
	{
		Name: "turkish-mds", Kind: KindCorpus, Language: lang.Turkish,
		Description: "21 news clusters, 206 documents; 3 abstracts each",
		Licence:     "none stated",
		Credit:      "Nuzumlalı (2015)",
		folder:      "turkish-mds", read: readTurkishMDS,
		digest: "c5cb097ff045eeefa241844457548d2db57599da2d1246d335137598088e46b0",
		parts: []part{{
			repository: "manuyavuz/TurkishMDSDataSet_alpha", commit: "ce88f668dd0082999f01bc5d2fadeda711503713",
			patterns: []string{"clusters/[0-9]*/[0-9]*.txt", "models[1-3]/[0-9]*"},
		}},
	},
	{
		Name: "yeniset20", Kind: KindCorpus, Language: lang.Turkish,
		Description: "20 news articles; 18 extracts each",
		Licence:     "none stated",
		Credit:      "Banu Diri",
		folder:      "yeniset20", read: readYeniSet20,
		digest: "f057d1c9fc9cc45627f43a8dcc42aff665fc9a4a15650b135cb999a0d8a79dd0",
		parts: []part{{
			// The zip also holds a spreadsheet that names the assessors, which is never unpacked.
			repository: teaddict, commit: teaddictCommit, download: teaddictData + "test/banu diri dataset.zip",
			from: "YeniSet20/Numaral*", to: "unzipped/banu diri dataset/YeniSet20/Numaralı", patterns: []string{"[0-9]*.txt"},
		}, {
			repository: teaddict, commit: teaddictCommit, download: teaddictData + "test/sonuclar/report1/userOrdered.txt",
			to: teaddictData + "test/sonuclar/report1", patterns: []string{"userOrdered.txt"},
		}},
	},
	{
		Name: "tes", Kind: KindCorpus, Language: lang.Turkish,
		Description: "98 news articles; 3 extracts each",
		Licence:     "GPL-3.0",
		Credit:      "Demir, Küpçü and Küpçü (SIU 2024)",
		folder:      "xtinge", read: readTES,
		digest: "549cc245a0b11e05669af1f4e430094b102d23ea21e908aabf5790c06c0df16e",
		parts: []part{{
			repository: "xtinge/turkish-extractive-summarization-dataset", commit: "07d3ad07be0d9dc2c9a55376d99d4bc099d8bfce",
			download: "dataset/TES/tes.json", to: "dataset/TES", patterns: []string{"tes.json"},
		}},
	},
	{
		Name: "sadedegel", Kind: KindCorpus, Language: lang.Turkish,
		Description: "79 newspaper columns; 1 extract each, the deletion rounds nearest the top third",
		Licence:     "MIT (repository)",
		Credit:      "Global Maksimum",
		folder:      "sadedegel", read: readSadedegel,
		digest: "dfd1bdff3a3657ccbca2ee7bb625496f0f5e11d93e09d579fb7ec6a24edbe6e7",
		parts: []part{{
			repository: "GlobalMaksimum/sadedegel", commit: "3cc9cb1f6778e2deeebc6bc6b11263526497fc96",
			patterns: []string{"sadedegel/dataset/annotated/clone/[0-9a-z]*.json"},
		}},
	},
	{
		Name: "42bin-haber", Kind: KindCorpus, Language: lang.Turkish,
		Description: "7,722 news articles with the lead as abstract (1,116 files without a lead or a body are left out)",
		Licence:     "none stated",
		Credit:      kemik,
		folder:      "42bin-haber", read: read42binHaber,
		digest: "b218387b14024438a7addd3e0e310a0227e8013f59d63f43055bdfffc18309d3",
		parts: []part{{
			repository: "bugraoral/TextRank", commit: "ab6edac6e71af9b5a0a4832b64ebb7ab021528b3",
			patterns: []string{"news/dunya/[0-9]*.txt", "news/ekonomi/[0-9]*.txt", "news/siyaset/[0-9]*.txt"},
		}},
	},
	{
		Name: "42bin-more", Kind: KindCorpus, Language: lang.Turkish,
		Description: "13,396 articles of three more sections, read as 42bin-haber is",
		Licence:     "none stated",
		Credit:      kemik,
		folder:      "42bin-more", read: read42binHaber,
		digest: "50cbcd917971a2247644d2d8a3ed4a835a99a9813ceda44b893869d8379a6868",
		parts: []part{{
			repository: "bugraoral/TextRank", commit: "ab6edac6e71af9b5a0a4832b64ebb7ab021528b3",
			patterns: []string{"news/genel/[0-9]*.txt", "news/guncel/[0-9]*.txt", "news/turkiye/[0-9]*.txt"},
		}},
	},
	builtFromNews("42bin-events", "468 news clusters of 3 to 10 articles; the references are the articles' leads", readNews((*news).allEvents)),
	builtFromNews("42bin-events-test", "every fifth cluster of 42bin-events, set aside", readNews((*news).testEvents)),
	builtFromNews("42bin-events-train", "the other clusters, less the articles that are set aside", readNews((*news).trainingEvents)),
	builtFromNews("42bin-test", "the articles of the section turkiye, set aside", readTestArticles),
	builtFromNews("42bin-train", "the articles of the other five sections, less those that are set aside", readNews((*news).trainingArticles)),
	builtFromNews("42bin-reports-train", "whole articles of 42bin-train; the reference is how another paper opens its report of the event", readNews((*news).trainingReports)),
	{
		Name: "opinosis", Kind: KindCorpus, Language: lang.English,
		Description: "51 topics of English review sentences; 3 to 5 abstracts each",
		Licence:     "Apache-2.0",
		Credit:      "Ganesan, Zhai and Han (COLING 2010)",
		folder:      "opinosis", read: readOpinosis,
		digest: "6f79b3e54ac52b10bc2167326bf852722508b5db6b0a62bf458d629da259e4c4",
		parts: []part{{
			repository: "kavgan/opinosis-summarization", commit: "7e351ea7cc38402134fded1e157710e12692c978",
			download: "OpinosisDataset1.0_0.zip", patterns: []string{"topics/[a-z]*.txt.data", "summaries-gold/*/[a-z]*.gold"},
		}},
	},
	{
		Name: "multi-summeval", Kind: KindCorpus, Language: lang.Turkish,
		Description: "135 news abstracts, no articles; people's ratings of the systems multi-summeval/BERT and multi-summeval/PG",
		Licence:     "none stated; the texts are MLSUM's, for research only",
		Credit:      "Koto, Lau and Baldwin (Findings of ACL 2021)",
		folder:      "multi-summeval", read: readMultiSummEval("gold"), ratings: multiSummEvalRatings,
		outputs: map[string]func([]file) ([]Topic, error){"BERT": readMultiSummEval("pred_BERT"), "PG": readMultiSummEval("pred_PG")},
		digest:  "92860868630e57d8c49c87d9f82f663aad2085f846e9962498d38e48623fb231",
		parts: []part{{
			repository: "fajri91/Multi_SummEval", commit: "9ec087c9472248e3a3e2e9df4dbf76d43046fce4",
			from: "resulting_data/TR", to: "resulting_data/TR", patterns: []string{"gold/[0-9]*", "pred_BERT/[0-9]*", "pred_PG/[0-9]*", "score.csv"},
		}},
	},
	{
		Name: "1150haber", Kind: KindClasses, Language: lang.Turkish,
		Description: "1,150 news articles in 5 classes",
		Licence:     "none stated",
		Credit:      "Nilgün Dursunoğlu and M. Fatih Amasyalı (Kemik)",
		folder:      "1150haber",
		digest:      "cc531b62c2c0054a934a2f61edf8e9ab08bba5f13af22a3bd8ee6528604a3a98",
		parts: []part{{
			repository: "brs-arsln/apriori_algorithm", commit: "ff9febfd49d8cafabaec7830c791c7148dacd9f7",
			patterns: []string{"1150haber/raw_texts/*/[^.]*.txt"},
		}, {
			repository: teaddict, commit: teaddictCommit, download: teaddictData + "1371haber/raw_texts/ekonomi/_utf8_1.txt",
			to: "repair/" + teaddictData + "1371haber/raw_texts/ekonomi", patterns: []string{"_utf8_1.txt"},
		}},
	},
	wordNetExceptions,
	{
		Name: "trwiki-titles", Kind: KindTitles, Language: lang.Turkish,
		Description: "a partial list of Turkish Wikipedia titles",
		Licence:     "CC0-1.0 and MIT",
		Credit:      "open-dict-data; bugraaydin",
		folder:      "trwiki-titles",
		digest:      "ccd767cd803638efd48ad386141e968787d7d1ff35739e4c0056a2b91de14f09",
		parts: []part{{
			repository: "open-dict-data/wikidict-no", commit: "d20489cc40280f719e554435d2e3baadc8ea534b",
			download: "data/tr-no_wiki.txt", to: "wikidict-no/data", patterns: []string{"tr-no_wiki.txt"},
		}, {
			repository: "open-dict-data/wikidict-eo", commit: "dd471dbc6afe374444d325bbcc1f0fc1e26573af",
			download: "data/tr-eo_wiki.txt", to: "wikidict-eo/data", patterns: []string{"tr-eo_wiki.txt"},
		}, {
			repository: "bugraaydin/PageRanking-Turkish-Wikipedia", commit: "c2e71e559292d6d4bac35e2b199eda9bc4d6c96d",
			download: "src/final_results.txt", to: "pagerank-top1000/src", patterns: []string{"final_results.txt"},
		}},
	},
}

func builtFromNews(name, description string, read func([]file) ([]Topic, error)) Entry {
	return Entry{
		Name: name, Kind: KindCorpus, Language: lang.Turkish, Description: description, Licence: "none stated", Credit: kemik,
		builtFrom: []string{"42bin-haber", "42bin-more"}, read: read,
	}
}

// Registered lists the data sets that are known by name.
func Registered() []Entry { return slices.Clone(registry) }

// Lookup returns the entry of that name, or an error that offers the nearest name.
func Lookup(name string) (Entry, error) {
	var names []string
	for _, e := range registry {
		if e.Name == name {
			return e, nil
		}
		names = append(names, e.Name)
	}
	return Entry{}, suggest.Unknown("data set", name, names)
}

// Names lists what can be opened by name as the given kind. The sample is of every kind.
func Names(kind Kind) []string {
	var names []string
	for _, e := range registry {
		if e.Kind == kind || e.Name == Sample {
			names = append(names, e.Name)
		}
	}
	return names
}
