# For seed: per-student, put this method into the module of the assessment's config file. Autolab
# does not tell a grader who the student is, so this sends one more file, whose name does.
def autogradeInputFiles(folder, assessment, submission)
  makefile = File.join(folder, "autograde-Makefile")
  [{ "localFile" => submission.handin_file_path,
     "remoteFile" => submission.handin_file_long_filename,
     "destFile" => assessment.handin_filename },
   { "localFile" => File.join(folder, "autograde.tar"), "destFile" => "autograde.tar" },
   { "localFile" => makefile, "destFile" => "Makefile" },
   { "localFile" => makefile, "destFile" => "student=#{submission.course_user_datum.email}" }]
end
